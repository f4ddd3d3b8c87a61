// The system on a Basys 3: all that depends on the FPGA is here and in basys3.xdc.
`default_nettype none

module basys3 (
    input wire clock_100mhz,
    input wire [4:0] buttons,
    input wire [1:0] switches,
    output wire [15:0] leds,
    output wire [7:0] segments_n,
    output wire [3:0] anodes_n,
    input wire cable_rx,
    output wire cable_tx,
    input wire usb_rx,
    output wire usb_tx,
    inout wire ps2_clock,
    inout wire ps2_data,
    output wire oled_cs_n,
    output wire oled_sck,
    output wire oled_mosi,
    output wire oled_dc,
    output wire oled_reset_n,
    output wire oled_vcc_enable,
    output wire oled_pmod_enable
);
    // An eighth of the oscillator's rate. Nothing else runs on the oscillator.
    reg [2:0] divider = 0;
    always @(posedge clock_100mhz) divider <= divider + 1;

    wire clock;
    BUFG clock_buffer (.I(divider[2]), .O(clock));

    wire pull_clock, pull_data;
    assign ps2_clock = pull_clock ? 1'b0 : 1'bz;
    assign ps2_data = pull_data ? 1'b0 : 1'bz;

    system computer (
        .clock(clock), .buttons(buttons), .switches(switches), .leds(leds),
        .segments_n(segments_n), .anodes_n(anodes_n),
        .cable_rx(cable_rx), .cable_tx(cable_tx), .usb_rx(usb_rx), .usb_tx(usb_tx),
        .ps2_clock(ps2_clock), .ps2_data(ps2_data),
        .ps2_pull_clock(pull_clock), .ps2_pull_data(pull_data),
        .oled_cs_n(oled_cs_n), .oled_sck(oled_sck), .oled_mosi(oled_mosi), .oled_dc(oled_dc),
        .oled_reset_n(oled_reset_n), .oled_vcc_enable(oled_vcc_enable),
        .oled_pmod_enable(oled_pmod_enable)
    );
endmodule

`default_nettype wire
