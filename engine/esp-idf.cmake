# Compiles an ESP-IDF component as the benchmark counts it, whatever the project's own settings.
function(afterglow_idf_options library)
  target_compile_options(${library} PUBLIC -ffp-contract=off PRIVATE -O2 -fno-math-errno)
  if(CMAKE_C_COMPILER_ID STREQUAL GNU)
    # ESP-IDF turns these two off for the sake of code in IRAM.
    target_compile_options(${library} PRIVATE -fjump-tables -ftree-switch-conversion)
    if(CONFIG_IDF_TARGET_ARCH_XTENSA)
      target_compile_options(${library} PRIVATE -fno-schedule-insns -freorder-blocks
                             -fno-tree-scev-cprop -fno-tree-slp-vectorize)
    endif()
  endif()
endfunction()
