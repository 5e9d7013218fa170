# How lists are joined. Each side of a joint may itself be a list.

list-sentences = { $first } { $second }
list-spaced = { $first } { $second }
list-series = { $first }, { $second }
list-and = { $first } and { $second }
list-or = { $first } or { $second }
