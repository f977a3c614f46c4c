"""Builds the web app into a wheel. For an editable install, `make setup` builds it."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WebApp(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("Building Lyra's web app needs Node.js 18 or later, with npm.")
        for command in ["ci"], ["run", "build"]:
            subprocess.run([npm, *command], cwd=Path(self.root, "web"), check=True)
