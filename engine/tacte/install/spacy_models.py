"""spaCy's English models: an installed one first, else one from conda-forge in the cache."""

from __future__ import annotations

from functools import partial
from importlib.util import find_spec
from pathlib import Path

from tacte.errors import SetupError
from tacte.install.fetching import DOWNLOAD_SECONDS, conda_forge, fetch, fetched, from_conda_forge

DEFAULT_MODEL = "en_core_web_md"
_VERSION = "3.8.0"
_CHECKSUMS = {
    "en_core_web_md": "7f17980c348cfb26040533a7f94aa228740375c5645256b1861a52a546f14a6c",
    "en_core_web_sm": "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121",
}


def install_command(model: str) -> str:
    """What a user runs to install a model by hand."""
    return f"python -m spacy download {model}"


def find_model(model: str) -> Path | None:
    """The folder of a pipeline, given as a package's name or a path, without fetching it."""
    spec = find_spec(model) if model.isidentifier() else None
    if spec and spec.origin and (folder := _pipeline_in(Path(spec.origin).parent)):
        return folder
    if model in _CHECKSUMS:
        package = fetched(f"{model}-{_VERSION}")
        return package and _pipeline_in(package / "site-packages" / model)
    return _pipeline_in(Path(model).expanduser())


def ensure_model(model: str) -> Path:
    """The folder of a pipeline, fetched if it is missing and one of those that tacte can fetch."""
    if model in _CHECKSUMS and not find_model(model):
        fill = partial(_install, model)
        fetch(
            f"{model}-{_VERSION}",
            fill,
            what=f"the parser {model}",
            remedy=f"install it with: {install_command(model)}",
        )
    if folder := find_model(model):
        return folder
    if model.isidentifier():
        raise SetupError(f"spaCy has no model {model!r}; install it with: {install_command(model)}")
    raise SetupError(f"{model!r} is not the folder of a spaCy pipeline")


def _pipeline_in(folder: Path) -> Path | None:
    configurations = [*folder.glob("config.cfg"), *folder.glob("*/config.cfg")]
    return configurations[0].parent if configurations else None


def _install(model: str, folder: Path) -> None:
    path = f"noarch/spacy-model-{model}-{_VERSION}-pyhd8ed1ab_0.conda"
    from_conda_forge(_download(model, f"{conda_forge()}/{path}", folder), path)


async def _download(model: str, url: str, folder: Path) -> None:
    from rattler import Client
    from rattler.package_streaming import download_and_extract

    client = Client.default_client(max_retries=1, timeout=DOWNLOAD_SECONDS)
    checksum = bytes.fromhex(_CHECKSUMS[model])
    received, _ = await download_and_extract(client, url, folder, checksum)
    if received != checksum:
        raise ValueError("the download has the wrong checksum")
