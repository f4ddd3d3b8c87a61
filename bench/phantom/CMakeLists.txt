add_executable(phantom-balance balance.c balance_report.c)
target_link_libraries(phantom-balance PRIVATE phantom)
add_executable(phantom-desktop-times desktop_times.c)
target_link_libraries(phantom-desktop-times PRIVATE phantom afterglow_desktop)
