"""How much a download may hold. docs/lms.md states the same figures."""

MB = 2**20
GB = 2**30

DOWNLOAD_FILES = 200_000
DOWNLOAD_BYTES = 100 * GB  # unpacked
STUDENT_FILES = 20_000  # everything in one student's own zips
STUDENT_BYTES = 2 * GB
STUDENT_NOTEBOOKS = 500
STUDENT_OTHER_FILES = 2_000
FILE_BYTES = 100 * MB  # one notebook, or one student's zip
RECEIPT_BYTES = MB  # how much of a Blackboard receipt is searched for typed text
INDEX_BYTES = 400  # of a zip's index, for each file that it may hold
ZIP_DEPTH = 3  # zips within zips, not counting the download
FOLDER_DEPTH = 32


def size(count: int) -> str:
    """Return a number of bytes as people say it."""
    return f"{count / GB:.3g} GB" if count >= GB else f"{count / MB:.4g} MB"
