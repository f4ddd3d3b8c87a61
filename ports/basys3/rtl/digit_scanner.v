// Lights the four digits in turn, a millisecond each. The segments change only while every digit
// is dark: the anodes' transistors are slow, and would leave a ghost on the next digit.
`default_nettype none

module digit_scanner (
    input wire clock,
    input wire [15:0] cycle_of_ms,
    input wire [31:0] digits,  // a byte each, the rightmost lowest; segment a is bit 0
    output reg [7:0] segments_n = 8'hFF,
    output reg [3:0] anodes_n = 4'hF
);
    localparam [15:0] DARK_CYCLES = 256;

    reg [1:0] digit = 0;

    always @(posedge clock) begin
        if (cycle_of_ms == 0) begin
            anodes_n <= 4'hF;
            digit <= digit + 1;
        end else if (cycle_of_ms == DARK_CYCLES) begin
            segments_n <= ~digits[8*digit+:8];
        end else if (cycle_of_ms == DARK_CYCLES + 1) begin
            anodes_n <= ~(4'b0001 << digit);
        end
    end
endmodule

`default_nettype wire
