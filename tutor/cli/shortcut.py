"""`tutor shortcut`: an entry in a Linux desktop's menu."""

import re
import sys

import click
import platformdirs

from tutor.files import replacing
from tutor.locations import shipped


@click.command("shortcut")
@click.option("--remove", is_flag=True, help="Take the entry out again.")
def command(remove: bool) -> None:
    """Add this copy of the tutor to your Linux desktop's menu."""
    if sys.platform != "linux":
        raise click.UsageError("This is for Linux. Elsewhere, pin the portable program to the taskbar or the Dock.")
    path = platformdirs.user_data_path() / "applications" / "pronunciation-tutor.desktop"
    if remove:
        path.unlink(missing_ok=True)
        click.echo(f"Removed {path}")
        return
    program = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-P", "-m", "tutor"]
    entry = {
        "Type": "Application",
        "Name": "Pronunciation Tutor",
        "Comment": "Practise saying English words",
        "Exec": " ".join(map(_quoted, program)) + " %f",
        "Icon": shipped("resources", "icons", "tutor.svg"),
        "Categories": "Education;Languages;",
        "Terminal": "false",
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as partial:
        partial.write_text("[Desktop Entry]\n" + "".join(f"{key}={value}\n" for key, value in entry.items()), "utf-8")
    click.echo(f"Added {path}")


def _quoted(argument: str) -> str:
    """The Desktop Entry Specification escapes an argument for its quotes, and then again as a string."""
    escaped = re.sub(r'(["`$\\])', r"\\\1", argument)
    return '"' + escaped.replace("\\", "\\\\").replace("%", "%%") + '"'
