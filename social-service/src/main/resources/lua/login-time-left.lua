-- How long a login has left, in milliseconds. It is negative if Redis lacks the login.
return {redis.call('PTTL', KEYS[1])}
