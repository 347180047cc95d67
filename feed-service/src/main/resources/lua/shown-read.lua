-- Gives the ids of the posts that a reader was shown as one text, which is cheaper to send than hundreds of replies.
return table.concat(redis.call('LRANGE', KEYS[1], 0, -1), ',')
