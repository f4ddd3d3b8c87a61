add_executable(phantom-balance balance.c balance_report.c)
target_link_libraries(phantom-balance PRIVATE phantom)
