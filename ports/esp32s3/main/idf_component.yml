dependencies:
  idf: ">=5.5,<6"
  espressif/esp_codec_dev: "~1.5.2"
