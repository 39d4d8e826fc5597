# Everything for the web is compiled once, for threads. The page that has none is only linked differently.
add_compile_options(-pthread -msimd128)
