// RISC-V's M extension. A product is ready in the cycle after `start`; a division finds one bit a
// cycle, and is ready when `busy` falls. `operation` is the instruction's funct3, and must hold.
`default_nettype none

module muldiv (
    input wire clock,
    input wire start,
    input wire [2:0] operation,
    input wire [31:0] a,
    input wire [31:0] b,
    output wire busy,
    output wire [31:0] result
);
    wire divides = operation[2];
    wire a_negative = a[31] && (divides ? !operation[0] : operation[1:0] != 3);
    wire b_negative = b[31] && (divides ? !operation[0] : !operation[1]);

    reg [63:0] product;
    always @(posedge clock) begin
        if (start) product <= $signed({a_negative, a}) * $signed({b_negative, b});
    end

    // Magnitudes are divided. The dividend leaves `quotient` at the top as the answer enters below.
    reg [31:0] divisor, quotient, remainder;
    reg negate;
    reg [5:0] steps_left = 0;
    wire [32:0] trial = {remainder, quotient[31]} - {1'b0, divisor};

    always @(posedge clock) begin
        if (start && divides) begin
            divisor <= b_negative ? -b : b;
            quotient <= a_negative ? -a : a;
            remainder <= 0;
            // Dividing by zero gives all ones, whatever the dividend's sign.
            negate <= operation[1] ? a_negative : a_negative != b_negative && b != 0;
            steps_left <= 32;
        end else if (busy) begin
            remainder <= trial[32] ? {remainder[30:0], quotient[31]} : trial[31:0];
            quotient <= {quotient[30:0], !trial[32]};
            steps_left <= steps_left - 1;
        end
    end

    wire [31:0] magnitude = operation[1] ? remainder : quotient;
    assign busy = steps_left != 0;
    assign result = divides ? (negate ? -magnitude : magnitude) :
                    operation[1:0] == 0 ? product[31:0] : product[63:32];
endmodule

`default_nettype wire
