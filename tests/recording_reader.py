"""A second reader of recordings, written from docs/formats.md alone."""
import zlib

MAGIC = b"\x89AGR\r\n\x1a\n"


def blocks(data):
    """The (type, payload) of each whole block."""
    assert data[:8] == MAGIC[:len(data)]
    at = 8
    while at + 5 <= len(data):
        end = at + 5 + int.from_bytes(data[at + 1:at + 4], "little")
        if end + 4 > len(data):
            return
        assert data[at:end + 4] == block(chr(data[at]), data[at + 5:end])
        yield chr(data[at]), data[at + 5:end]
        at = end + 4


def block(kind, payload):
    lead = kind.encode() + len(payload).to_bytes(3, "little")
    body = lead + bytes([~sum(lead) & 255]) + payload
    return body + zlib.crc32(body).to_bytes(4, "little")


def joined(parts):
    return MAGIC + b"".join(block(kind, payload) for kind, payload in parts)


def numbers(payload):
    bits = "".join(f"{byte:08b}" for byte in payload)
    at = 0
    while (first := bits.find("1", at)) >= 0:
        at = 2 * first - at + 1
        yield int(bits[first:at], 2)


def ticks(data):
    """The script at each tick, as one dictionary that changes: "name" or "name[1]" to an int."""
    script = {}
    slots = []
    for kind, payload in blocks(data):
        while kind == "N" and payload:
            name, count = payload[1:1 + payload[0]].decode(), payload[1 + payload[0]]
            slots += [f"{name}[{i}]" if i else name for i in range(count)]
            script = dict.fromkeys(slots, 0)
            payload = payload[2 + payload[0]:]
        if kind == "T":
            coded = numbers(payload[5:])
            for _ in range(payload[0]):
                slot = -1
                while (gap := next(coded)) > 1:
                    slot += gap - 1
                    zigzag = next(coded)
                    value = script[slots[slot]] + (zigzag >> 1 ^ -(zigzag & 1))
                    script[slots[slot]] = (value + 2**31) % 2**32 - 2**31
                yield script
