// The host's end of a PS/2 line, a byte at a time. The device makes the clock in both directions.
// A frame that stops part-way is given up, so a plug may be pulled at any moment.
`default_nettype none

module ps2_host #(
    parameter CLOCK_HZ = 12500000
) (
    input wire clock,
    input wire clock_line,  // both synchronised
    input wire data_line,
    output reg pull_clock = 0,  // the lines are only ever pulled low
    output reg pull_data = 0,
    input wire send,  // it cuts short whatever is going on
    input wire [7:0] command,
    output wire busy,
    output reg arrived = 0,
    output wire damaged,
    output wire [7:0] data
);
    localparam [31:0] INHIBIT_CYCLES = CLOCK_HZ / 8000,  // 125 us; the least is 100
                      SET_UP_CYCLES = CLOCK_HZ / 100000,
                      GAP_CYCLES = CLOCK_HZ / 4000,  // 250 us; a bit is at most 100
                      ANSWER_CYCLES = CLOCK_HZ / 50;  // 20 ms; a device takes up to 15
    localparam [1:0] IDLE = 0, RECEIVING = 1, INHIBITING = 2, SENDING = 3;

    reg [1:0] phase = IDLE;
    reg [19:0] cycles_left = 0;
    reg [3:0] bits_left = 0;
    reg [9:0] frame = 0;  // stop, parity, data
    assign busy = phase != IDLE;
    assign data = frame[7:0];
    assign damaged = !(frame[9] && ^frame[8:0]);

    // An open-collector line rises slowly and may ring, so a level counts once it has held.
    reg [7:0] recent = 8'hFF;
    reg clock_high = 1;
    wire fell = clock_high && recent == 0;

    always @(posedge clock) begin
        recent <= {recent[6:0], clock_line};
        if (recent == 0 || &recent) clock_high <= recent[0];
    end

    always @(posedge clock) begin
        arrived <= 0;
        if (cycles_left != 0) cycles_left <= cycles_left - 1;
        if (send) begin
            phase <= INHIBITING;
            pull_clock <= 1;
            pull_data <= 0;
            frame <= {1'b1, ~^command, command};
            cycles_left <= INHIBIT_CYCLES[19:0];
        end else if (phase == IDLE) begin
            if (fell && !data_line) begin
                phase <= RECEIVING;
                bits_left <= 10;
                cycles_left <= GAP_CYCLES[19:0];
            end
        end else if (phase == INHIBITING) begin
            if (cycles_left == SET_UP_CYCLES[19:0]) pull_data <= 1;
            if (cycles_left == 0) begin
                phase <= SENDING;
                pull_clock <= 0;
                bits_left <= 11;  // the last is the device's acknowledgement
                cycles_left <= ANSWER_CYCLES[19:0];
            end
        end else if (fell) begin
            pull_data <= phase == SENDING && bits_left != 1 && !frame[0];
            frame <= {data_line, frame[9:1]};
            bits_left <= bits_left - 1;
            cycles_left <= GAP_CYCLES[19:0];
            if (bits_left == 1) begin
                phase <= IDLE;
                arrived <= phase == RECEIVING;
            end
        end else if (cycles_left == 0) begin
            phase <= IDLE;
            pull_data <= 0;
        end
    end
endmodule

`default_nettype wire
