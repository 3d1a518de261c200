/* "Diskwars Builder.exe" (with WINDOWED) and bin\diskwars.exe: CPython under the app's own name and icon.
 *
 * Both are also sys.executable, which the app starts its workers with. Those calls begin with -P, and go to
 * Python as they are. PYTHON_DLL is given by the build.
 */
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#ifdef WINDOWED
#define RUNTIME L"runtime"
#define MODULE L"builder.cli.windowed"
#else
#define RUNTIME L"..\\runtime"
#define MODULE L"builder"
/* Expands *.json, as a Unix shell would. */
int _dowildcard = -1;
#endif

#define LONGEST 32768
#define DAMAGED L"Diskwars Builder could not start, because its files are damaged. Run its installer again."

static int run_python(int count, wchar_t **arguments) {
    static wchar_t path[LONGEST + 64], runtime[LONGEST + 64];
    GetModuleFileNameW(NULL, path, LONGEST);
    wcscpy(wcsrchr(path, L'\\') + 1, RUNTIME);
    GetFullPathNameW(path, LONGEST, runtime, NULL);
    AddDllDirectory(runtime);
    wcscat(runtime, L"\\" PYTHON_DLL);
    HMODULE python = LoadLibraryExW(runtime, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (!python) {
        fwprintf(stderr, L"%ls\nError %lu in loading %ls\n", DAMAGED, GetLastError(), runtime);
        return 2;
    }
    return ((int (*)(int, wchar_t **))GetProcAddress(python, "Py_Main"))(count, arguments);
}

static int run_module(int count, wchar_t **arguments) {
    wchar_t **all = calloc(count + 3, sizeof *all);
    all[0] = arguments[0];
    all[1] = L"-m";
    all[2] = MODULE;
    memcpy(all + 3, arguments + 1, (count - 1) * sizeof *all);
    return run_python(count + 2, all);
}

static int is_call_to_python(int count, wchar_t **arguments) {
    return count > 1 && !wcscmp(arguments[1], L"-P");
}

#ifdef WINDOWED
static wchar_t log_path[MAX_PATH + 64];

/* The module sets this variable once it runs, and tells of its own failures from then on. */
static void tell_if_never_started(void) {
    static wchar_t message[MAX_PATH + 256];
    if (GetEnvironmentVariableW(L"DISKWARS_STARTED", NULL, 0)) return;
    fflush(stderr);
    swprintf(message, ARRAYSIZE(message), L"%ls\n\nThe details are in %ls", DAMAGED, log_path);
    MessageBoxW(NULL, message, L"Diskwars Builder", MB_ICONERROR);
}

int WINAPI wWinMain(HINSTANCE instance, HINSTANCE previous, wchar_t *line, int show) {
    if (is_call_to_python(__argc, __wargv)) return run_python(__argc, __wargv);
    GetTempPathW(MAX_PATH, log_path);
    wcscat(log_path, L"diskwars-start.log");
    if (_wfreopen(log_path, L"w", stderr)) setvbuf(stderr, NULL, _IONBF, 0);
    SetEnvironmentVariableW(L"DISKWARS_STARTED", NULL);
    /* A Python that cannot set itself up calls exit. */
    atexit(tell_if_never_started);
    return run_module(__argc, __wargv);
}
#else
int wmain(int count, wchar_t **arguments) {
    return is_call_to_python(count, arguments) ? run_python(count, arguments) : run_module(count, arguments);
}
#endif
