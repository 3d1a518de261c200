"""Which DLLs a set of Windows programs needs."""

import re
from pathlib import Path

# What Windows 10 brings. Wine also brings Visual C++'s libraries, so no test there would miss one of those.
SYSTEM = re.compile(
    r"(api-ms-win-.*|advapi32|authz|bcrypt|bcryptprimitives|comdlg32|crypt32|d3d9|d3d11|d3d12|dnsapi|dwmapi"
    r"|dwrite|dxgi|gdi32|icuuc|imm32|iphlpapi|kernel32|mpr|mscms|msvcrt|netapi32|ntdll|ole32|oleaut32|propsys"
    r"|psapi|rpcrt4|secur32|setupapi|shell32|shlwapi|ucrtbase|uiautomationcore|user32|userenv|uxtheme|version"
    r"|winhttp|winmm|ws2_32|wtsapi32)\.dll|winspool\.drv"
)


def binaries(folder):
    files = filter(Path.is_file, folder.rglob("*"))
    return sorted(file for file in files if file.suffix.lower() in (".dll", ".pyd", ".exe"))


def imports(binary):
    """The functions that it takes from each DLL."""
    import pefile

    with pefile.PE(str(binary), fast_load=True) as image:
        image.parse_data_directories([pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]])
        entries = getattr(image, "DIRECTORY_ENTRY_IMPORT", [])
        return {entry.dll.decode().lower(): [each.name for each in entry.imports] for entry in entries}


def needed(programs, candidates):
    """Those candidates that the programs load, directly or not. Fails over a DLL that nothing supplies."""
    by_name = {file.name.lower(): file for file in candidates}
    found, missing, waiting = set(), {}, list(programs)
    while waiting:
        binary = waiting.pop()
        for name in imports(binary):
            if SYSTEM.fullmatch(name):
                continue
            if name not in by_name:
                missing[name] = binary.name
            elif by_name[name] not in found:
                found.add(by_name[name])
                waiting.append(by_name[name])
    if missing:
        raise SystemExit(f"Neither Windows nor the installer has these DLLs, which are imported: {missing}")
    return found
