# Code that was compiled for threads adds this to the address of a thread-local variable. Without
# shared memory, LLVM 14's linker makes that address absolute already, so this must be 0.
    .globaltype __tls_base, i32
    .globl __tls_base
__tls_base:
