// Run in a folder that holds Pyodide and sources.zip. It writes bytecode.zip, with each module's .pyc under its name.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs"));
const pyodide = await loadPyodide();
pyodide.FS.writeFile("sources.zip", readFileSync("sources.zip"));
pyodide.runPython(`
import py_compile, zipfile
from pathlib import Path

with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("bytecode.zip", "w") as bytecode:
    for name in sources.namelist():
        Path("module.py").write_bytes(sources.read(name))
        mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile("module.py", "module.pyc", "/" + name, doraise=True, invalidation_mode=mode)
        bytecode.write("module.pyc", name)
`);
writeFileSync("bytecode.zip", pyodide.FS.readFile("bytecode.zip"));
