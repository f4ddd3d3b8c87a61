// First in, first out. A push onto a full queue is dropped, and a pop does nothing unless `ready`.
// After a pop, `ready` is low for a cycle while memory finds the next entry.
`default_nettype none

module queue #(
    parameter WIDTH = 8,
    parameter DEPTH_BITS = 4
) (
    input wire clock,
    input wire push,
    input wire [WIDTH-1:0] tail,
    output wire [DEPTH_BITS:0] room,
    input wire pop,
    output reg ready = 0,
    output reg [WIDTH-1:0] head
);
    localparam [DEPTH_BITS:0] DEPTH = 1 << DEPTH_BITS;

    reg [WIDTH-1:0] entries[0:DEPTH-1];
    reg [DEPTH_BITS:0] pushed = 0, popped = 0;
    assign room = DEPTH - (pushed - popped);

    always @(posedge clock) begin
        if (!ready) head <= entries[popped[DEPTH_BITS-1:0]];
        if (push && room != 0) begin
            entries[pushed[DEPTH_BITS-1:0]] <= tail;
            pushed <= pushed + 1;
        end
        if (!ready) begin
            ready <= pushed != popped;
        end else if (pop) begin
            ready <= 0;
            popped <= popped + 1;
        end
    end
endmodule

`default_nettype wire
