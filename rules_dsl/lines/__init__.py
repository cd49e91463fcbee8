"""From a file's lines, as people type and paste them, to what each of them says."""
