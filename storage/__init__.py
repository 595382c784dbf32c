"""What happened: records, the local TinyDB store, sync, import and export.

`store.Store` is the way in. From the disk upwards:

    files      atomic writes and the format version
    packs      `records`, once past `validation`, in files that are named by their hash
    shelf      where packs lie: a folder or a database
    archive    the local packs; `live` holds the games in progress
    store      what they add up to, by way of `versions`, `corrections` and `players`
"""
