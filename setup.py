"""Finds the packages, since one that is not listed silently misses the wheel."""

from setuptools import find_packages, setup

# Top-level folders that are installed inside the package, so one path reaches them in a checkout or a wheel.
RESOURCES = {f"builder.{folder}": folder for folder in ("data", "schemas", "templates")}

setup(
    packages=[*find_packages(include=["builder", "builder.*"]), *RESOURCES],
    package_dir={"builder": "builder", **RESOURCES},
    package_data={package: ["**/*"] for package in ("builder", *RESOURCES)},
    exclude_package_data={"": ["*.pyc", "*.so", "*.pyd"]},
)
