package io.tandian.deploy.course;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisURI;
import io.lettuce.core.ScanArgs;
import io.lettuce.core.ScanIterator;
import io.lettuce.core.ScoredValue;
import io.lettuce.core.api.sync.RedisCommands;
import io.lettuce.core.codec.ByteArrayCodec;
import io.lettuce.core.codec.RedisCodec;
import io.lettuce.core.codec.StringCodec;
import java.nio.ByteBuffer;
import java.sql.SQLException;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The two things that the course keeps only in Redis. */
record RedisImport(RedisCommands<String, String> redis, RedisCommands<String, byte[]> bytes) {

    static RedisImport connect(RedisClient client, RedisURI uri) {
        return new RedisImport(
                client.connect(uri).sync(),
                client.connect(RedisCodec.of(StringCodec.UTF8, ByteArrayCodec.INSTANCE), uri)
                        .sync());
    }

    private static final String LIKED = "blog:liked:";
    private static final int PAGE = 5_000;

    /** Copies of the course differ in the prefix and in the separators, and some have none before the month. */
    private static final Pattern SIGN_KEY = Pattern.compile("\\D*(\\d{1,16}?)\\D*(20\\d\\d)\\D?(0[1-9]|1[0-2])");

    Tally likers(TargetSchema blog, Ids posts, Ids users) throws SQLException {
        Tally tally = new Tally("likers");
        Set<String> keys = keys(LIKED + "*");
        if (keys.isEmpty()) {
            System.err.println(
                    "This Redis holds no likers. If the course uses another database, add its /NUMBER to --redis.");
        }
        try (var likes = blog.into("post_like", "post_id, user_id, created_at");
                Progress progress = new Progress(tally.name(), keys.size())) {
            for (String key : keys) {
                long postId = idIn(key.substring(LIKED.length()));
                for (Iterator<ScoredValue<String>> likers = likersIn(key).iterator(); likers.hasNext(); ) {
                    ScoredValue<String> liker = likers.next();
                    if (posts.contains(postId) && users.contains(idIn(liker.getValue()))) {
                        likes.add(postId, idIn(liker.getValue()), (long) liker.getScore());
                        tally.write();
                    } else {
                        tally.skip("the post or the user does not exist");
                    }
                }
                progress.step();
            }
        }
        return tally;
    }

    Tally signIns(TargetSchema stats, Ids users) throws SQLException {
        Tally tally = new Tally("sign-in months");
        Set<String> keys = keys("*[Ss][Ii][Gg][Nn]*");
        try (var months = stats.into("sign_month", "user_id, month, days", "days = days | VALUES(days)");
                Progress progress = new Progress(tally.name(), keys.size())) {
            for (String key : keys) {
                Matcher parts = SIGN_KEY.matcher(key);
                if (!parts.matches() || !redis.type(key).equals("string")) {
                    tally.skip("the key is not a bitmap named after a user and a month");
                } else if (!users.contains(idIn(parts.group(1)))) {
                    tally.skip("the user does not exist");
                } else {
                    YearMonth month = YearMonth.parse(parts.group(2) + "-" + parts.group(3));
                    months.add(idIn(parts.group(1)), month.atDay(1), daysIn(key, month));
                    tally.write();
                }
                progress.step();
            }
        }
        return tally;
    }

    /** A Set, from the earlier lessons, has no times, so its likers count as the earliest. */
    private Stream<ScoredValue<String>> likersIn(String key) {
        return switch (redis.type(key)) {
            case "zset" ->
                LongStream.range(0, (redis.zcard(key) + PAGE - 1) / PAGE)
                        .boxed()
                        .flatMap(page -> redis.zrangeWithScores(key, page * PAGE, (page + 1) * PAGE - 1).stream());
            case "set" -> ScanIterator.sscan(redis, key).stream().distinct().map(user -> ScoredValue.just(0, user));
            default -> Stream.empty();
        };
    }

    /** Not by BITFIELD, which a read-only replica refuses. */
    private int daysIn(String key, YearMonth month) {
        byte[] bitmap = requireNonNullElse(bytes.get(key), new byte[0]);
        // Redis counts bits from the highest, and Tandian's rows from the lowest.
        int days = Integer.reverse(
                ByteBuffer.wrap(Arrays.copyOf(bitmap, Integer.BYTES)).getInt());
        return days & (-1 >>> (Integer.SIZE - month.lengthOfMonth()));
    }

    /** Tandian's own are left out, in case both share a Redis. */
    private Set<String> keys(String pattern) {
        return ScanIterator.scan(redis, ScanArgs.Builder.matches(pattern).limit(1_000)).stream()
                .filter(key -> !key.startsWith("tandian:"))
                .collect(toSet());
    }

    /** 0, which is nobody's id, if the text is not one. Some copies store ids as JSON strings. */
    private static long idIn(String text) {
        String digits = text.replace("\"", "");
        return digits.matches("\\d{1,16}") ? Long.parseLong(digits) : 0;
    }
}
