meta:
  id: sewer_pack
  title: Sewer's levels, as `afterglow levels` bakes them for a 16 KB EEPROM
  file-extension: bin
  license: MIT
  endian: le
  bit-endian: be
  encoding: ASCII
seq:
  - id: magic
    contents: SEWR
  - id: version
    type: u1
    valid: 1
    doc: A reader refuses a higher version.
  - id: num_levels
    type: u1
    valid: {min: 1, max: 16}
  - id: len_pack
    type: u2
    valid: {max: 16384}
    doc: From the magic on. Whatever follows is ignored.
  - id: crc
    type: u4
    doc: zlib's CRC-32 of the pack without these four bytes.
  - id: tileset
    type: tileset
  - id: levels
    type: level
    repeat: expr
    repeat-expr: num_levels
types:
  colour:
    seq:
      - {id: red, type: u1}
      - {id: green, type: u1}
      - {id: blue, type: u1}
  tileset:
    seq:
      - id: tiles_used
        type: u1
      - id: clear
        type: u1
        doc: The colour that is transparent, or 255 for none.
      - {id: palette, type: colour, repeat: expr, repeat-expr: 16}
      - {id: traits, type: traits, repeat: expr, repeat-expr: 64}
      - {id: tiles, type: tile, repeat: expr, repeat-expr: 64}
  traits:
    seq:
      - {id: reserved, type: b3}
      - {id: ripple, type: b1}
      - {id: ledge, type: b1}
      - {id: hazard, type: b1}
      - {id: ladder, type: b1}
      - {id: solid, type: b1}
  tile:
    doc: 8x8 places in the palette, by rows from the top left.
    seq:
      - {id: pixels, type: b4, repeat: expr, repeat-expr: 64}
  level:
    seq:
      - {id: name, type: strz, size: 18}
      - {id: ofs_body, type: u2}
      - {id: num_columns, type: u1, valid: {min: 1, max: 250}}
      - {id: num_things, type: u1, valid: {max: 64}}
      - {id: num_texts, type: u1}
      - {id: tune, type: u1, enum: tune}
      - id: backdrop
        type: colour
        doc: Shows through transparent pixels.
    instances:
      body:
        pos: ofs_body
        type: body
  body:
    seq:
      - {id: columns, type: column, repeat: expr, repeat-expr: _parent.num_columns}
      - {id: things, type: thing, repeat: expr, repeat-expr: _parent.num_things}
      - {id: texts, type: strz, size: 18, repeat: expr, repeat-expr: _parent.num_texts}
  column:
    doc: From the top down.
    seq:
      - {id: cells, type: cell, repeat: expr, repeat-expr: 16}
  cell:
    seq:
      - {id: mirrored, type: b1}
      - {id: upside_down, type: b1}
      - {id: tile, type: b6}
  thing:
    doc: A level has exactly one start.
    seq:
      - {id: faces_left, type: b1}
      - {id: upside_down, type: b1}
      - {id: kind, type: b6, enum: kind}
      - {id: column, type: u1}
      - {id: row, type: u1}
      - id: text
        type: u1
        doc: A sign's place among the level's texts.
enums:
  tune: {0: drains, 1: deep, 2: works, 3: king}
  kind:
    0: start
    1: end
    2: checkpoint
    3: sign
    4: coin
    5: health
    6: key
    7: spring
    8: raft
    9: lift
    10: slime
    11: bug
    12: rat
    13: bat
    14: fish
    15: drip
    16: king
