// A small computer: the processor, its memory and its devices, on one clock. It knows no game.
// firmware/board.h is the programmer's view of it. Every output comes straight from a flip-flop.
`default_nettype none

module system (
    input wire clock,
    input wire [4:0] buttons,   // from bit 0: centre, up, left, right, down
    input wire [1:0] switches,  // the first moves the serial line to USB
    output wire [15:0] leds,    // the first says that the processor has halted
    output wire [7:0] segments_n,
    output wire [3:0] anodes_n,

    input wire cable_rx,
    output reg cable_tx = 1,
    input wire usb_rx,
    output reg usb_tx = 1,

    input wire ps2_clock,
    input wire ps2_data,
    output wire ps2_pull_clock,
    output wire ps2_pull_data,

    output wire oled_cs_n,
    output wire oled_sck,
    output wire oled_mosi,
    output wire oled_dc,
    output reg oled_reset_n = 1,
    output reg oled_vcc_enable = 0,
    output reg oled_pmod_enable = 0
);
    localparam [31:0] CLOCK_HZ = 12500000, BIT_CYCLES = CLOCK_HZ / 500000,
                      MS_CYCLES = CLOCK_HZ / 1000;
    localparam [31:0] RAM = 32'h00100000, DEVICES = 32'h00200000;
    localparam RAM_BITS = 16;  // Vivado may refuse an array of over a million bits
    localparam [3:0] CYCLES = 0, BUTTONS = 1, SWITCHES = 2, LEDS = 3, DIGITS = 4, SERIAL = 5,
                     SERIAL_ROOM = 6, SERIAL_WAITING = 7, MOUSE = 8, MOUSE_BUSY = 9,
                     PANEL_POWER = 10, PANEL_COMMAND = 11, PANEL_PIXELS = 12, PANEL_ROOM = 13;

    // Time. Configuration gives flip-flops their first values; the processor waits a little longer.

    reg [31:0] cycles = 0;
    reg [15:0] cycle_of_ms = 0;
    reg reset = 1;

    always @(posedge clock) begin
        cycles <= cycles + 1;
        cycle_of_ms <= cycle_of_ms == MS_CYCLES[15:0] - 1 ? 16'd0 : cycle_of_ms + 1;
        if (cycles[6]) reset <= 0;
    end

    // The processor and its bus

    wire halted, fetch, read;
    wire [3:0] write_bytes;
    wire [31:0] fetch_address, instruction, address, write_data, ram_data;
    reg [31:0] device_data;
    reg fault = 0, read_ram = 0;

    wire access = read || write_bytes != 0;
    wire in_ram = address >> RAM_BITS == RAM >> RAM_BITS;
    wire in_devices = address >> 6 == DEVICES >> 6;
    wire [3:0] device = address[5:2];
    wire device_read = access && in_devices && read;
    wire device_write = access && in_devices && !read;

    processor #(.START(RAM)) core (
        .clock(clock), .reset(reset), .fault(fault), .halted(halted),
        .fetch(fetch), .fetch_address(fetch_address), .instruction(instruction),
        .address(address), .read(read), .read_data(read_ram ? ram_data : device_data),
        .write_bytes(write_bytes), .write_data(write_data)
    );

    memory #(.WORD_BITS(RAM_BITS - 2)) ram (
        .clock(clock), .fetch(fetch), .fetch_word(fetch_address[RAM_BITS-1:2]),
        .instruction(instruction), .access(access && in_ram), .word(address[RAM_BITS-1:2]),
        .write_bytes(write_bytes), .write_data(write_data), .read_data(ram_data)
    );

    always @(posedge clock) begin
        read_ram <= in_ram;
        fault <= !reset && (fetch_address >> RAM_BITS != RAM >> RAM_BITS ||
                            (access && !in_ram && !in_devices));
    end

    // Buttons, switches and lights

    wire [6:0] contacts;
    wire [3:0] lines;
    wire [4:0] held;
    wire [1:0] switched;
    reg [4:0] was_held = 0, pressed = 0;  // since the last read
    reg [15:1] lit = 0;
    reg [31:0] digits = 0;
    assign leds = {lit, halted};

    synchroniser #(.WIDTH(11), .AT_REST(11'h00F)) inputs (
        .clock(clock), .pins({switches, buttons, ps2_data, ps2_clock, usb_rx, cable_rx}),
        .levels({contacts, lines})
    );

    debouncer #(.WIDTH(7)) steadied (
        .clock(clock), .sample(cycle_of_ms == 0), .contacts(contacts), .closed({switched, held})
    );

    digit_scanner scanner (
        .clock(clock), .cycle_of_ms(cycle_of_ms), .digits(digits), .segments_n(segments_n),
        .anodes_n(anodes_n)
    );

    // The serial line. Its receive queue holds 41 ms at the full rate, and the firmware is away 17.

    wire on_usb = switched[0];
    wire tx, tx_ready, tx_taken, rx_arrived, rx_ready;
    wire [7:0] tx_byte, rx_byte, rx_head;
    wire [8:0] tx_room;
    wire [11:0] rx_room;

    queue #(.WIDTH(8), .DEPTH_BITS(8)) to_send (
        .clock(clock), .push(device_write && device == SERIAL), .tail(write_data[7:0]),
        .room(tx_room), .pop(tx_taken), .ready(tx_ready), .head(tx_byte)
    );

    uart_transmitter #(.BIT_CYCLES(BIT_CYCLES[7:0])) transmitter (
        .clock(clock), .offered(tx_ready), .data(tx_byte), .taken(tx_taken), .line(tx)
    );

    uart_receiver #(.BIT_CYCLES(BIT_CYCLES[7:0])) receiver (
        .clock(clock), .line(on_usb ? lines[1] : lines[0]), .arrived(rx_arrived), .data(rx_byte)
    );

    queue #(.WIDTH(8), .DEPTH_BITS(11)) received (
        .clock(clock), .push(rx_arrived), .tail(rx_byte), .room(rx_room),
        .pop(device_read && device == SERIAL), .ready(rx_ready), .head(rx_head)
    );

    always @(posedge clock) begin
        cable_tx <= tx || on_usb;
        usb_tx <= tx || !on_usb;
    end

    // The mouse

    wire mouse_busy, mouse_arrived, mouse_ready;
    wire [8:0] mouse_byte, mouse_head;
    wire [6:0] unused_mouse_room;

    ps2_host #(.CLOCK_HZ(CLOCK_HZ)) mouse (
        .clock(clock), .clock_line(lines[2]), .data_line(lines[3]),
        .pull_clock(ps2_pull_clock), .pull_data(ps2_pull_data),
        .send(device_write && device == MOUSE), .command(write_data[7:0]), .busy(mouse_busy),
        .arrived(mouse_arrived), .damaged(mouse_byte[8]), .data(mouse_byte[7:0])
    );

    queue #(.WIDTH(9), .DEPTH_BITS(6)) from_mouse (
        .clock(clock), .push(mouse_arrived), .tail(mouse_byte), .room(unused_mouse_room),
        .pop(device_read && device == MOUSE), .ready(mouse_ready), .head(mouse_head)
    );

    // The panel. A frame is on the wire for 15.7 ms of every 16.7, so the queue is long enough to
    // keep the wire busy while the processor runs a rollback.

    wire panel_ready, panel_taken;
    wire [32:0] panel_head;
    wire [12:0] panel_room;

    queue #(.WIDTH(33), .DEPTH_BITS(12)) to_panel (
        .clock(clock), .push(device_write && (device == PANEL_COMMAND || device == PANEL_PIXELS)),
        .tail({device == PANEL_PIXELS, write_data}), .room(panel_room),
        .pop(panel_taken), .ready(panel_ready), .head(panel_head)
    );

    panel_spi panel (
        .clock(clock), .offered(panel_ready), .is_pixels(panel_head[32]), .bytes(panel_head[31:0]),
        .taken(panel_taken), .cs_n(oled_cs_n), .sck(oled_sck), .mosi(oled_mosi), .dc(oled_dc)
    );

    // The devices' registers. A queue with nothing in it reads as negative.

    always @(posedge clock) begin
        was_held <= held;
        pressed <= device_read && device == BUTTONS ? 5'd0 : pressed | (held & ~was_held);
        if (device_read) begin
            case (device)
                CYCLES: device_data <= cycles;
                BUTTONS: device_data <= {27'd0, held | pressed};
                SWITCHES: device_data <= {30'd0, switched};
                SERIAL: device_data <= rx_ready ? {24'd0, rx_head} : ~32'd0;
                SERIAL_ROOM: device_data <= {23'd0, tx_room};
                SERIAL_WAITING: device_data <= {20'd0, 12'd2048 - rx_room};
                MOUSE_BUSY: device_data <= {31'd0, mouse_busy};
                MOUSE: device_data <= mouse_ready ? {23'd0, mouse_head} : ~32'd0;
                PANEL_ROOM: device_data <= {19'd0, panel_room};
                default: device_data <= 0;
            endcase
        end
        if (device_write) begin
            case (device)
                LEDS: lit <= write_data[15:1];
                DIGITS: digits <= write_data;
                PANEL_POWER: {oled_pmod_enable, oled_vcc_enable, oled_reset_n} <= write_data[2:0];
                default: ;
            endcase
        end
        // A halted processor cannot look after the panel, and a still picture would burn in.
        if (halted) oled_vcc_enable <= 0;
    end
endmodule

`default_nettype wire
