// Sends bytes as 8N1, one straight after another.
`default_nettype none

module uart_transmitter #(
    parameter [7:0] BIT_CYCLES = 25
) (
    input wire clock,
    input wire offered,
    input wire [7:0] data,
    output wire taken,
    output reg line = 1
);
    reg [7:0] cycles_left = 0;
    reg [8:0] unsent = 0;  // its highest one is the stop bit
    assign taken = offered && cycles_left == 0 && unsent == 0;

    always @(posedge clock) begin
        if (cycles_left != 0) begin
            cycles_left <= cycles_left - 1;
        end else if (unsent != 0 || offered) begin
            {unsent, line} <= taken ? {1'b1, data, 1'b0} : {1'b0, unsent};
            cycles_left <= BIT_CYCLES - 1;
        end
    end
endmodule

`default_nettype wire
