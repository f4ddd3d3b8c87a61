#!/usr/bin/env tclsh
# Stands in for Vivado: runs a script, and writes each command that it gives to $CALLS. It knows
# $PORTS as the design's, $TARGETS as the cables plugged in, and $SLACK as the worst slack.
set calls [open $env(CALLS) a]

proc note {args} {
    puts $::calls [join $args]
}
foreach name {
    read_verilog set_msg_config synth_design opt_design place_design route_design set_property
    report_utilization report_timing_summary create_clock create_generated_clock set_false_path
    set_output_delay current_design get_pins get_timing_paths open_hw_manager connect_hw_server
    open_hw_target close_hw_target get_hw_devices program_hw_devices
} {
    interp alias {} $name {} note $name
}

proc read_xdc {files} {
    source [lindex $files 0]
}

proc get_ports {patterns} {
    foreach pattern $patterns {
        set these [lsearch -all -inline [split $::env(PORTS)] [string map {[ \\[} $pattern]]
        if {$these eq ""} {
            error "no port matches $pattern"
        }
        lappend found {*}$these
    }
    return [join $found]
}

proc get_property {name object} {
    return $::env($name)
}

proc get_hw_targets {quiet pattern} {
    return [lsearch -all -inline $::env(TARGETS) $pattern]
}

proc write_bitstream {force name} {
    close [open $name w]
}

set script [lindex $argv [lsearch $argv -source]+1]
set argv [lrange $argv [lsearch [list {*}$argv -tclargs] -tclargs]+1 end]
source $script
