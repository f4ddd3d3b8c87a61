# For Vivado in batch mode: loads tanks.bit, from the working folder, into every Basys 3 that is
# plugged in, or into the one whose USB serial number is the argument.
set serial [lindex $argv 0]

open_hw_manager
connect_hw_server

# Digilent's serial numbers begin with the product's.
set boards [get_hw_targets -quiet */xilinx_tcf/Digilent/210183*]
set boards [lsearch -all -inline $boards */$serial*]
if {[llength $boards] == 0} {
    error "no Basys 3 was found; plug in its PROG socket, and switch it on"
}
foreach board $boards {
    open_hw_target $board
    set fpga [get_hw_devices xc7a35t*]
    set_property PROGRAM.FILE tanks.bit $fpga
    program_hw_devices $fpga
    close_hw_target
    puts "Tanks is on [file tail $board]"
}
