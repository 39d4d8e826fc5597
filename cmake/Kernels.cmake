# Compiles the kernel once for each instruction set, and lists the objects in TALUS_KERNEL_OBJECTS.
