// Stands in for Xilinx's clock buffer when the design is linted.
module BUFG (
    input wire I,
    output wire O
);
    assign O = I;
endmodule
