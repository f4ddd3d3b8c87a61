// An RV32IM processor in two stages: while one instruction runs, memory fetches the next.
//
// An instruction takes one cycle. A load, a multiplication, a jump and a taken branch take two, and
// a division 34. There are no interrupts, traps or control registers: whatever would trap elsewhere
// (ecall, ebreak, an unknown instruction, a misaligned address, a fault) halts it for good.
`default_nettype none

module processor #(
    parameter [31:0] START = 0
) (
    input wire clock,
    input wire reset,
    input wire fault,
    output reg halted = 0,

    // `instruction` answers in the next cycle, and keeps its value while `fetch` is low.
    output wire fetch,
    output reg [31:0] fetch_address,
    input wire [31:0] instruction,

    // `read_data` answers in the next cycle, with the whole word.
    output wire [31:0] address,
    output wire read,
    input wire [31:0] read_data,
    output wire [3:0] write_bytes,
    output wire [31:0] write_data
);
    localparam [6:0] LOAD = 7'b0000011, FENCE = 7'b0001111, OP_IMM = 7'b0010011,
                     AUIPC = 7'b0010111, STORE = 7'b0100011, OP = 7'b0110011, LUI = 7'b0110111,
                     BRANCH = 7'b1100011, JALR = 7'b1100111, JAL = 7'b1101111;
    localparam [6:0] PLAIN = 7'b0000000, MULDIV = 7'b0000001, ALTERNATE = 7'b0100000;

    reg [31:0] registers[0:31];
    reg [31:0] pc;    // of `instruction`
    reg fetched = 0;  // `instruction` is wanted: it is not the one behind a jump
    reg waiting = 0;  // it has begun, and takes more than a cycle

    // Decoding

    wire [6:0] opcode = instruction[6:0];
    wire [4:0] rd = instruction[11:7];
    wire [2:0] funct3 = instruction[14:12];
    wire [4:0] rs1 = instruction[19:15];
    wire [4:0] rs2 = instruction[24:20];
    wire [6:0] funct7 = instruction[31:25];

    wire [31:0] i_immediate = {{20{instruction[31]}}, instruction[31:20]};
    wire [31:0] s_immediate = {{20{instruction[31]}}, funct7, rd};
    wire [31:0] u_immediate = {instruction[31:12], 12'd0};
    wire [31:0] b_immediate = {{20{instruction[31]}}, rd[0], funct7[5:0], rd[4:1], 1'b0};
    wire [31:0] j_immediate = {{12{instruction[31]}}, rs1, funct3, rs2[0], instruction[30:21], 1'b0};

    wire [31:0] a = rs1 == 0 ? 32'd0 : registers[rs1];
    wire [31:0] b = rs2 == 0 ? 32'd0 : registers[rs2];
    wire is_muldiv = opcode == OP && funct7 == MULDIV;

    // Arithmetic

    function [31:0] arithmetic(input [2:0] operation, input alternate, input [31:0] x,
                               input [31:0] y);
        case (operation)
            3'd0: arithmetic = alternate ? x - y : x + y;
            3'd1: arithmetic = x << y[4:0];
            3'd2: arithmetic = {31'd0, $signed(x) < $signed(y)};
            3'd3: arithmetic = {31'd0, x < y};
            3'd4: arithmetic = x ^ y;
            3'd5: arithmetic = alternate ? $unsigned($signed(x) >>> y[4:0]) : x >> y[4:0];
            3'd6: arithmetic = x | y;
            default: arithmetic = x & y;
        endcase
    endfunction

    function holds(input [2:0] condition, input [31:0] x, input [31:0] y);
        holds = condition[0] ^ (!condition[2] ? x == y :
                                condition[1] ? x < y : $signed(x) < $signed(y));
    endfunction

    wire begins = fetched && !waiting && !halted;
    wire muldiv_busy;
    wire [31:0] muldiv_result;

    muldiv long_arithmetic (
        .clock(clock), .start(begins && is_muldiv), .operation(funct3), .a(a), .b(b),
        .busy(muldiv_busy), .result(muldiv_result)
    );

    // Memory

    assign address = a + (opcode == STORE ? s_immediate : i_immediate);
    wire aligned = funct3[1] ? address[1:0] == 0 : !(funct3[0] && address[0]);
    wire can_load = aligned && funct3 != 3 && funct3 < 6;
    wire can_store = aligned && funct3 < 3;

    assign read = begins && opcode == LOAD && can_load;
    assign write_bytes = !(begins && opcode == STORE && can_store) ? 4'b0000 :
                         (funct3[1] ? 4'b1111 : funct3[0] ? 4'b0011 : 4'b0001) << address[1:0];
    assign write_data = funct3[1] ? b : funct3[0] ? {2{b[15:0]}} : {4{b[7:0]}};

    function [31:0] loaded(input [2:0] width, input [1:0] offset, input [31:0] word);
        reg [15:0] half;
        reg [7:0] octet;
        begin
            half = offset[1] ? word[31:16] : word[15:0];
            octet = offset[0] ? half[15:8] : half[7:0];
            loaded = width[1] ? word :
                     width[0] ? {{16{half[15] && !width[2]}}, half} :
                                {{24{octet[7] && !width[2]}}, octet};
        end
    endfunction

    // What the instruction does

    reg legal, writes, jumps;
    reg [31:0] result, target;
    wire may_alternate = funct3 == 5 || (funct3 == 0 && opcode == OP);
    wire alternates = may_alternate && funct7 == ALTERNATE;

    always @* begin
        legal = 1;
        writes = 1;
        jumps = 0;
        result = fetch_address;
        target = {address[31:1], 1'b0};
        case (opcode)
            OP, OP_IMM: begin
                legal = funct7 == PLAIN || alternates || is_muldiv ||
                        (opcode == OP_IMM && funct3[1:0] != 1);
                if (is_muldiv) result = muldiv_result;
                else result = arithmetic(funct3, alternates, a, opcode == OP ? b : i_immediate);
            end
            LOAD: begin
                legal = can_load;
                result = loaded(funct3, address[1:0], read_data);
            end
            STORE: begin
                legal = can_store;
                writes = 0;
            end
            BRANCH: begin
                legal = funct3[2:1] != 1;
                writes = 0;
                jumps = holds(funct3, a, b);
                target = pc + b_immediate;
            end
            JAL: begin
                jumps = 1;
                target = pc + j_immediate;
            end
            JALR: begin
                legal = funct3 == 0;
                jumps = 1;
            end
            LUI: result = u_immediate;
            AUIPC: result = pc + u_immediate;
            FENCE: begin
                legal = funct3 == 0;
                writes = 0;
            end
            default: legal = 0;
        endcase
    end

    // The pipeline

    wire stalls = waiting ? muldiv_busy : fetched && (opcode == LOAD || is_muldiv);
    assign fetch = !stalls && !halted;

    always @(posedge clock) begin
        if (fetched && fetch && writes) registers[rd] <= result;
    end

    always @(posedge clock) begin
        if (reset) begin
            fetch_address <= START;
            fetched <= 0;
            waiting <= 0;
            halted <= 0;
        end else begin
            if (fault || (fetched && (!legal || (jumps && target[1])))) halted <= 1;
            waiting <= stalls;
            if (fetch) begin
                pc <= fetch_address;
                fetched <= !(fetched && jumps);
                fetch_address <= fetched && jumps ? target : fetch_address + 4;
            end
        end
    end
endmodule

`default_nettype wire
