// A contact's new level counts once four samples in a row agree. With a sample each millisecond,
// that rides out bounce and adds 3 to 4 ms.
`default_nettype none

module debouncer #(
    parameter WIDTH = 1
) (
    input wire clock,
    input wire sample,
    input wire [WIDTH-1:0] contacts,  // synchronised
    output reg [WIDTH-1:0] closed = 0
);
    reg [WIDTH-1:0] last = 0, second_last = 0, third_last = 0;

    always @(posedge clock) begin
        if (sample) begin
            last <= contacts;
            second_last <= last;
            third_last <= second_last;
            closed <= (contacts & last & second_last & third_last) |
                      (closed & (contacts | last | second_last | third_last));
        end
    end
endmodule

`default_nettype wire
