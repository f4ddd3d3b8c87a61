// Receives 8N1. It times each byte from its start bit's edge, and reads each bit at its middle.
// A start bit that does not last is a glitch, and a byte with no stop bit is dropped.
`default_nettype none

module uart_receiver #(
    parameter [7:0] BIT_CYCLES = 25
) (
    input wire clock,
    input wire line,  // synchronised
    output reg arrived = 0,
    output reg [7:0] data
);
    localparam [3:0] START_BIT = 10, STOP_BIT = 1;

    reg was_high = 1;
    reg [3:0] bits_left = 0;
    reg [7:0] cycles_left = 0;

    always @(posedge clock) begin
        arrived <= 0;
        was_high <= line;
        if (bits_left == 0) begin
            if (was_high && !line) begin
                bits_left <= START_BIT;
                cycles_left <= BIT_CYCLES / 2 - 1;
            end
        end else if (cycles_left != 0) begin
            cycles_left <= cycles_left - 1;
        end else begin
            cycles_left <= BIT_CYCLES - 1;
            bits_left <= bits_left == START_BIT && line ? 4'd0 : bits_left - 1;
            if (bits_left == STOP_BIT) arrived <= line;
            else data <= {line, data[7:1]};
        end
    end
endmodule

`default_nettype wire
