// Brings pins into the clock's domain. Every input passes through one of these and nothing else.
`default_nettype none

module synchroniser #(
    parameter WIDTH = 1,
    parameter [WIDTH-1:0] AT_REST = 0
) (
    input wire clock,
    input wire [WIDTH-1:0] pins,
    output wire [WIDTH-1:0] levels
);
    (* ASYNC_REG = "TRUE" *) reg [WIDTH-1:0] first = AT_REST;
    (* ASYNC_REG = "TRUE" *) reg [WIDTH-1:0] second = AT_REST;
    assign levels = second;

    always @(posedge clock) begin
        first <= pins;
        second <= first;
    end
endmodule

`default_nettype wire
