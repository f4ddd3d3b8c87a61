; The tileset, out of the EEPROM's image that the build has just baked.
    .section .progmem.data, "a", @progbits
    .global store_tileset
store_tileset:
    .incbin "levels.bin", 12, 2162
