# Pins and timing of rtl/basys3.v on a Basys 3.
set_property CONFIG_VOLTAGE 3.3 [current_design]
set_property CFGBVS VCCO [current_design]
set_property IOSTANDARD LVCMOS33 [get_ports *]

set_property PACKAGE_PIN W5 [get_ports clock_100mhz]
create_clock -name oscillator -period 10 [get_ports clock_100mhz]
create_generated_clock -name system -source [get_ports clock_100mhz] -divide_by 8 [get_pins {divider_reg[2]/Q}]

# Every input goes straight into a synchroniser, and only the panel's outputs keep time together.
set_false_path -from [get_ports {buttons* switches* *_rx ps2_*}]
set_false_path -to [get_ports {leds* segments_n* anodes_n* *_tx ps2_*}]

# The panel's data changes 80 ns either side of its clock's rising edge. Holding each pin to within
# 30 ns of the oscillator's edge leaves at least 50 of that.
set_output_delay -clock system -max 50 [get_ports oled_*]
set_output_delay -clock system -min 0 [get_ports oled_*]

# btnC, btnU, btnL, btnR and btnD
set_property PACKAGE_PIN U18 [get_ports {buttons[0]}]
set_property PACKAGE_PIN T18 [get_ports {buttons[1]}]
set_property PACKAGE_PIN W19 [get_ports {buttons[2]}]
set_property PACKAGE_PIN T17 [get_ports {buttons[3]}]
set_property PACKAGE_PIN U17 [get_ports {buttons[4]}]

set_property PACKAGE_PIN V17 [get_ports {switches[0]}]
set_property PACKAGE_PIN V16 [get_ports {switches[1]}]

set_property PACKAGE_PIN U16 [get_ports {leds[0]}]
set_property PACKAGE_PIN E19 [get_ports {leds[1]}]
set_property PACKAGE_PIN U19 [get_ports {leds[2]}]
set_property PACKAGE_PIN V19 [get_ports {leds[3]}]
set_property PACKAGE_PIN W18 [get_ports {leds[4]}]
set_property PACKAGE_PIN U15 [get_ports {leds[5]}]
set_property PACKAGE_PIN U14 [get_ports {leds[6]}]
set_property PACKAGE_PIN V14 [get_ports {leds[7]}]
set_property PACKAGE_PIN V13 [get_ports {leds[8]}]
set_property PACKAGE_PIN V3 [get_ports {leds[9]}]
set_property PACKAGE_PIN W3 [get_ports {leds[10]}]
set_property PACKAGE_PIN U3 [get_ports {leds[11]}]
set_property PACKAGE_PIN P3 [get_ports {leds[12]}]
set_property PACKAGE_PIN N3 [get_ports {leds[13]}]
set_property PACKAGE_PIN P1 [get_ports {leds[14]}]
set_property PACKAGE_PIN L1 [get_ports {leds[15]}]

set_property PACKAGE_PIN W7 [get_ports {segments_n[0]}]
set_property PACKAGE_PIN W6 [get_ports {segments_n[1]}]
set_property PACKAGE_PIN U8 [get_ports {segments_n[2]}]
set_property PACKAGE_PIN V8 [get_ports {segments_n[3]}]
set_property PACKAGE_PIN U5 [get_ports {segments_n[4]}]
set_property PACKAGE_PIN V5 [get_ports {segments_n[5]}]
set_property PACKAGE_PIN U7 [get_ports {segments_n[6]}]
set_property PACKAGE_PIN V7 [get_ports {segments_n[7]}]
set_property PACKAGE_PIN U2 [get_ports {anodes_n[0]}]
set_property PACKAGE_PIN U4 [get_ports {anodes_n[1]}]
set_property PACKAGE_PIN V4 [get_ports {anodes_n[2]}]
set_property PACKAGE_PIN W4 [get_ports {anodes_n[3]}]

# JA1 and JA2. With no cable, the input rests high as an idle line does. The weakest drive rings
# least, and does least harm if two outputs are joined by mistake.
set_property PACKAGE_PIN J1 [get_ports cable_tx]
set_property PACKAGE_PIN L2 [get_ports cable_rx]
set_property DRIVE 4 [get_ports cable_tx]
set_property PULLUP true [get_ports cable_rx]

set_property PACKAGE_PIN B18 [get_ports usb_rx]
set_property PACKAGE_PIN A18 [get_ports usb_tx]

set_property PACKAGE_PIN C17 [get_ports ps2_clock]
set_property PACKAGE_PIN B17 [get_ports ps2_data]
set_property PULLUP true [get_ports ps2_*]

# JC1, 2, 4, 7, 8, 9 and 10
set_property PACKAGE_PIN K17 [get_ports oled_cs_n]
set_property PACKAGE_PIN M18 [get_ports oled_mosi]
set_property PACKAGE_PIN P18 [get_ports oled_sck]
set_property PACKAGE_PIN L17 [get_ports oled_dc]
set_property PACKAGE_PIN M19 [get_ports oled_reset_n]
set_property PACKAGE_PIN P17 [get_ports oled_vcc_enable]
set_property PACKAGE_PIN R18 [get_ports oled_pmod_enable]
