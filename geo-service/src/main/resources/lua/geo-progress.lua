-- Returns the revision up to which changes have been applied.
return revision('applied') or 0
