// Block RAM with a port for instructions and a port for data. It starts out holding the firmware.
`default_nettype none

module memory #(
    parameter WORD_BITS = 14,
    parameter CONTENTS = "firmware.hex"
) (
    input wire clock,
    input wire fetch,
    input wire [WORD_BITS-1:0] fetch_word,
    output reg [31:0] instruction,
    input wire access,
    input wire [WORD_BITS-1:0] word,
    input wire [3:0] write_bytes,
    input wire [31:0] write_data,
    output reg [31:0] read_data
);
    (* ram_style = "block" *) reg [31:0] words[0:(1 << WORD_BITS) - 1];
    initial $readmemh(CONTENTS, words);

    always @(posedge clock) begin
        if (fetch) instruction <= words[fetch_word];
    end

    always @(posedge clock) begin
        if (access) begin
            if (write_bytes[0]) words[word][7:0] <= write_data[7:0];
            if (write_bytes[1]) words[word][15:8] <= write_data[15:8];
            if (write_bytes[2]) words[word][23:16] <= write_data[23:16];
            if (write_bytes[3]) words[word][31:24] <= write_data[31:24];
            read_data <= words[word];
        end
    end
endmodule

`default_nettype wire
