package io.tandian.e2e.drill;

import static java.util.Objects.requireNonNull;

import io.tandian.e2e.drill.Step.Attempt;
import io.tandian.e2e.drill.Step.Outcome;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/** Makes up what users do, and enters it in the ledger once it is acknowledged. */
final class Steps {
    /** Half of all choices fall on the first members, so that their feeds grow long and their posts get pulled. */
    static final int REGULARS = 16;

    private static final ZoneId ZONE = ZoneId.of("Asia/Shanghai");
    private static final int RECENT_POSTS = 40;

    private final Api api;
    private final Member admin;
    private final Ledger ledger;
    private final SplittableRandom random;

    Steps(Api api, Member admin, Ledger ledger, SplittableRandom random) {
        this.api = api;
        this.admin = admin;
        this.ledger = ledger;
        this.random = random;
    }

    Step next() {
        int roll = random.nextInt(100);
        if (roll < 12 || ledger.postsInOrder.isEmpty()) {
            return publish(anyMember());
        } else if (roll < 14) {
            return delete(anyPost());
        } else if (roll < 29) {
            return like(new Ledger.Like(anyMember(), anyPost()));
        } else if (roll < 39) {
            return follow(new Ledger.Follow(anyMember(), anyMember()));
        } else if (roll < 47) {
            return comment(anyMember(), anyPost());
        } else if (roll < 52) {
            return signIn(anyMember(), random.nextInt(4));
        } else if (roll < 53) {
            return join();
        } else if (roll < 65) {
            return readPost(anyMember(), anyPost());
        } else if (roll < 70) {
            return read(anyMember(), "GET /shop/of/type?x=120.1&y=30.3");
        } else if (roll < 76 && !ledger.moderated.isEmpty()) {
            return hideOrRestore(ledger.moderated.get(random.nextInt(ledger.moderated.size())));
        }
        return read(anyMember(), "GET /blog/of/follow");
    }

    Step join() {
        var member = new Member(api);
        return repeated -> write(member.join(), data -> ledger.members.add(member));
    }

    private Step publish(Member author) {
        String title = unique("Post");
        List<Long> use = random.nextInt(4) == 0 ? ledger.moderated : ledger.postsInOrder;
        return repeated -> write(
                author.call(
                        "POST /blog", Map.of("Idempotency-Key", title), Map.of("title", title, "content", "Made up")),
                id -> {
                    ledger.posts.put(id.asLong(), new Ledger.Post(author.id(), title));
                    use.add(id.asLong());
                });
    }

    private Step delete(long post) {
        long authorId = requireNonNull(ledger.posts.get(post)).author();
        Member author = ledger.members.stream()
                .filter(member -> member.id() == authorId)
                .findFirst()
                .orElseThrow();
        if (!ledger.deleted.add(post)) {
            return readPost(author, post);
        }
        return repeated -> {
            Answer answer = author.call("DELETE /blog/" + post);
            return repeated && answer.status() == 404
                    ? new Attempt(answer, Outcome.ACKNOWLEDGED)
                    : write(answer, data -> {});
        };
    }

    private Step hideOrRestore(long post) {
        return flip(
                ledger.hidden,
                post,
                (value, done) -> write(admin.call("PUT /admin/hidden/blog:" + post + "/" + value), data -> done.run()));
    }

    private Step like(Ledger.Like like) {
        return flip(ledger.likes, like, (value, done) -> {
            Answer answer = like.member().call("PUT /blog/like/" + like.post() + "/" + value);
            return isGone(answer, like.post()) ? new Attempt(answer, Outcome.DONE) : write(answer, data -> done.run());
        });
    }

    private Step follow(Ledger.Follow follow) {
        if (follow.follower().equals(follow.followee())) {
            return next();
        }
        return flip(
                ledger.follows,
                follow,
                (value, done) -> write(
                        follow.follower()
                                .call("PUT /follow/" + follow.followee().id() + "/" + value),
                        data -> done.run()));
    }

    private <K> Step flip(Map<K, Boolean> states, K key, BiFunction<Boolean, Runnable, Attempt> setting) {
        if (!ledger.reserved.add(key)) {
            return next();
        }
        boolean value = !states.getOrDefault(key, false);
        return repeated -> setting.apply(value, () -> {
            states.put(key, value);
            if (!repeated) {
                ledger.reserved.remove(key);
            }
        });
    }

    private Step comment(Member author, long post) {
        var comment = new Ledger.Comment(post, author.id(), unique("Comment"));
        return repeated -> {
            Answer answer =
                    author.call("POST /blog/" + post + "/comments", Map.of(), Map.of("content", comment.content()));
            if (isGone(answer, post)) {
                return new Attempt(answer, Outcome.DONE);
            }
            if (isExcused(answer)) {
                ledger.unansweredComments.add(comment);
                return new Attempt(answer, Outcome.GIVEN_UP);
            }
            return write(answer, id -> ledger.comments.put(id.asLong(), comment));
        };
    }

    /** Past days are made up. They are counted from the ledger's first day, so that they never exceed a month's three. */
    private Step signIn(Member member, int daysAgo) {
        if (daysAgo > 0) {
            LocalDate day = ledger.firstDay.minusDays(daysAgo);
            return repeated -> write(
                    member.call("POST /user/sign/makeup?date=" + day),
                    data -> ledger.signIns.add(new Ledger.SignIn(member, day, day)));
        }
        LocalDate earliest = today();
        return repeated -> write(
                member.call("POST /user/sign"),
                data -> ledger.signIns.add(new Ledger.SignIn(member, earliest, today())));
    }

    private Step readPost(Member reader, long post) {
        return repeated -> {
            Answer answer = reader.call("GET /blog/" + post);
            return isGone(answer, post) ? new Attempt(answer, Outcome.DONE) : read(answer);
        };
    }

    private static Step read(Member reader, String line) {
        return repeated -> read(reader.call(line));
    }

    private static Attempt read(Answer answer) {
        if (!answer.isOk() && !isExcused(answer)) {
            throw new DrillException(answer.toString());
        }
        return new Attempt(answer, answer.isOk() ? Outcome.DONE : Outcome.GIVEN_UP);
    }

    private static Attempt write(Answer answer, Consumer<JsonNode> entering) {
        if (isExcused(answer)) {
            return new Attempt(answer, Outcome.REPEAT);
        }
        entering.accept(answer.data());
        return new Attempt(answer, Outcome.ACKNOWLEDGED);
    }

    /** Whether some fault could cause this. {@link Fault#explains} then judges whether the one at hand could. */
    private static boolean isExcused(Answer answer) {
        return answer.isUnavailable()
                || answer.status() == 401
                || (!answer.isOk() && answer.request().equals("POST /user/login"));
    }

    private boolean isGone(Answer answer, long post) {
        return answer.status() == 404 && ledger.deleted.contains(post);
    }

    private Member anyMember() {
        return ledger.members.get(random.nextInt(random.nextBoolean() ? REGULARS : ledger.members.size()));
    }

    private long anyPost() {
        int count = ledger.postsInOrder.size();
        int reach = random.nextBoolean() ? Math.min(count, RECENT_POSTS) : count;
        return ledger.postsInOrder.get(count - 1 - random.nextInt(reach));
    }

    private String unique(String kind) {
        return kind + "-" + Long.toHexString(random.nextLong());
    }

    static LocalDate today() {
        return LocalDate.now(ZONE);
    }
}
