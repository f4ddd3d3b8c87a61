// Write-only SPI in mode 3, at half the clock's rate. An entry is one command byte, or four bytes
// of pixels with the lowest first, as they lie in memory. Entries follow one another with no gap.
`default_nettype none

module panel_spi (
    input wire clock,
    input wire offered,
    input wire is_pixels,
    input wire [31:0] bytes,
    output wire taken,
    output reg cs_n = 1,
    output reg sck = 1,
    output reg mosi = 0,
    output reg dc = 0
);
    reg [30:0] unsent;
    reg [4:0] bits_left = 0;
    assign taken = offered && sck && bits_left == 0 && !cs_n;

    always @(posedge clock) begin
        if (!sck) begin
            sck <= 1;
        end else if (bits_left != 0) begin
            sck <= 0;
            {mosi, unsent} <= {unsent, 1'b0};
            bits_left <= bits_left - 1;
        end else if (taken) begin
            sck <= 0;
            dc <= is_pixels;
            {mosi, unsent} <= {bytes[7:0], bytes[15:8], bytes[23:16], bytes[31:24]};
            bits_left <= is_pixels ? 5'd31 : 5'd7;
        end else begin
            cs_n <= !offered;
        end
    end
endmodule

`default_nettype wire
