/* The ES8311 codec. Each write waits for room, so the codec's own clock paces the synthesiser. */
#include "chip.h"
#include "driver/i2s_std.h"
#include "esp_codec_dev.h"
#include "esp_codec_dev_defaults.h"

enum {
    BLOCK_SAMPLES = 128,
    BLOCKS = 5,  /* 29 ms in all */
    VOLUME = 87, /* -6.5 dB */
    RETRY_MS = 2000,
    MOST_TRIES = 5,
};

#define SUPPLY_VOLTS 3.3F

static const audio_codec_data_if_t *open_i2s(void) {
    i2s_chan_config_t buffers = I2S_CHANNEL_DEFAULT_CONFIG(I2S_NUM_0, I2S_ROLE_MASTER);
    buffers.dma_desc_num = BLOCKS;
    buffers.dma_frame_num = BLOCK_SAMPLES;
    buffers.auto_clear = true; /* silence, not a buzz, while the flash is written */
    i2s_std_config_t format = {.clk_cfg = I2S_STD_CLK_DEFAULT_CONFIG(FW_SOUND_RATE_HZ),
                               .slot_cfg = I2S_STD_PHILIPS_SLOT_DEFAULT_CONFIG(
                                   I2S_DATA_BIT_WIDTH_16BIT, I2S_SLOT_MODE_MONO),
                               .gpio_cfg = {.mclk = FW_BOARD.sound_pins.master_clock,
                                            .bclk = FW_BOARD.sound_pins.bit_clock,
                                            .ws = FW_BOARD.sound_pins.word_clock,
                                            .dout = FW_BOARD.sound_pins.data,
                                            .din = I2S_GPIO_UNUSED}};
    i2s_chan_handle_t channel;
    bool good = i2s_new_channel(&buffers, &channel, NULL) == ESP_OK &&
                i2s_channel_init_std_mode(channel, &format) == ESP_OK &&
                i2s_channel_enable(channel) == ESP_OK;
    return good ? audio_codec_new_i2s_data(&(audio_codec_i2s_cfg_t){.tx_handle = channel}) : NULL;
}

/* The amplifier comes on after the clocks and stays on, since switching it clicks. */
static const audio_codec_if_t *start_codec(i2c_master_bus_handle_t i2c) {
    es8311_codec_cfg_t config = {
        .ctrl_if = audio_codec_new_i2c_ctrl(
            &(audio_codec_i2c_cfg_t){.addr = ES8311_CODEC_DEFAULT_ADDR, .bus_handle = i2c}),
        .gpio_if = audio_codec_new_gpio(),
        .codec_mode = ESP_CODEC_DEV_WORK_MODE_DAC,
        .pa_pin = (int16_t)FW_BOARD.sound_pins.amplifier,
        .use_mclk = true,
        .hw_gain = {.pa_voltage = SUPPLY_VOLTS, .codec_dac_voltage = SUPPLY_VOLTS}};
    const audio_codec_if_t *codec = es8311_codec_new(&config);
    for (int tries = 1; !codec && tries < MOST_TRIES; tries++) {
        fw_sleep_ms(RETRY_MS / 10);
        codec = es8311_codec_new(&config);
    }
    return codec;
}

static esp_codec_dev_handle_t open_speaker(i2c_master_bus_handle_t i2c) {
    esp_codec_dev_cfg_t config = {.dev_type = ESP_CODEC_DEV_TYPE_OUT};
    config.data_if = i2c ? open_i2s() : NULL;
    config.codec_if = config.data_if ? start_codec(i2c) : NULL;
    esp_codec_dev_handle_t speaker = config.codec_if ? esp_codec_dev_new(&config) : NULL;
    esp_codec_dev_sample_info_t format = {
        .bits_per_sample = 16, .channel = 1, .sample_rate = FW_SOUND_RATE_HZ};
    bool good = speaker && esp_codec_dev_open(speaker, &format) == ESP_CODEC_DEV_OK &&
                esp_codec_dev_set_out_vol(speaker, VOLUME) == ESP_CODEC_DEV_OK;
    return good ? speaker : NULL;
}

void chip_play_sound(fw_sound *sound, i2c_master_bus_handle_t i2c) {
    esp_codec_dev_handle_t speaker = open_speaker(i2c);
    for (;;) {
        int16_t samples[BLOCK_SAMPLES];
        fw_sound_render(sound, samples, BLOCK_SAMPLES);
        bool failed =
            !speaker || esp_codec_dev_write(speaker, samples, sizeof samples) != ESP_CODEC_DEV_OK;
        __atomic_store_n(&sound->failed, failed, __ATOMIC_RELAXED);
        if (failed) {
            fw_sleep_ms(RETRY_MS);
        }
    }
}
