# For Vivado in batch mode: makes tanks.bit in the working folder, which holds firmware.hex.
set here [file dirname [file normalize [info script]]]

read_verilog [glob -directory $here rtl/*.v]
read_xdc [list $here/basys3.xdc]

# These would otherwise give a bitstream with an empty RAM, or with a constraint left out.
set_msg_config -id {Synth 8-4445} -new_severity ERROR
set_msg_config -id {Common 17-55} -new_severity ERROR

synth_design -top basys3 -part xc7a35tcpg236-1
opt_design
place_design
route_design
report_utilization -file utilisation.txt
report_timing_summary -file timing.txt

foreach check {setup hold} {
    set slack [get_property SLACK [get_timing_paths -$check]]
    if {$slack < 0} {
        error "the design misses its $check time by [expr {-$slack}] ns; see [pwd]/timing.txt"
    }
}
write_bitstream -force tanks.bit
