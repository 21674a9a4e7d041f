/* Rust's standard library gets its random numbers from bcryptprimitives.dll, which Windows 10 has
   and Wine 8 lacks. This stands in for it under Wine, and is never shipped. */

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *data, SIZE_T size) {
    return RtlGenRandom(data, size);
}
