version: "0.1.0"
description: A band renderer, synthesiser, recorder and link for small screens
license: MIT
dependencies:
  idf: ">=5.0"
files:
  include: ["CMakeLists.txt", "LICENSE", "engine/**/*"]
