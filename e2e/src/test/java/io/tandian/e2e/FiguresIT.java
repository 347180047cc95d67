package io.tandian.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.e2e.support.Crowd;
import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.Sql;
import io.tandian.e2e.support.User;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class FiguresIT {

    private static final ZoneId ZONE = ZoneId.of("Asia/Shanghai");

    private final User admin = User.admin();

    @Test
    void aDayCountsWhatHappenedOnIt() {
        LocalDate today = LocalDate.now(ZONE);
        Request report = admin.call("GET /stats/daily?from=" + today + "&to=" + today.plusDays(1));
        JsonNode before = report.data();

        User user = User.create();
        long post = user.publish();
        user.comment(post);
        user.like(post, true);
        user.call("POST /user/sign").data();

        JsonNode after = report.data();
        assertThat(List.of("newUsers", "posts", "comments", "likes", "signIns"))
                .allSatisfy(field -> assertThat(total(after, field) - total(before, field))
                        .as(field)
                        .isOne());
        await().until(() -> Sql.STATS.number("SELECT COUNT(*) FROM active_user WHERE user_id = ?", user.id()) > 0);
        // A user who has been erased stays in the day's total.
        long stored = Sql.STATS.number("SELECT COUNT(*) FROM active_user WHERE day >= ?", today);
        assertThat(total(report.data(), "activeUsers") - stored)
                .isBetween(0L, Sql.STATS.number("SELECT COUNT(*) FROM erased_user"));
    }

    @Test
    void returningSharesAreGivenOnlyForDaysOnWhichUsersWereCounted() {
        LocalDate joined = LocalDate.now(ZONE).minusDays(300);
        Crowd cohort = Crowd.of(4);
        Sql.SOCIAL.run(
                "UPDATE account SET created_at = ? WHERE id BETWEEN ? AND ?",
                joined.atStartOfDay(ZONE).toInstant().toEpochMilli(),
                cohort.firstId(),
                cohort.lastId());
        Request report = admin.call("GET /stats/daily?from=" + joined + "&to=" + joined);
        assertThat(report.data().get(0).propertyNames())
                .contains("newUsers", "posts")
                .doesNotContain("activeUsers", "day1", "day7");

        Sql.STATS.run("INSERT INTO active_day (day, users) VALUES (?, 2)", joined.plusDays(1));
        Sql.STATS.run(
                "INSERT INTO active_user (day, user_id) VALUES (?, ?), (?, 1)",
                joined.plusDays(1),
                cohort.firstId(),
                joined.plusDays(1));

        JsonNode day = report.data().get(0);
        assertThat(day.path("newUsers").asInt()).isEqualTo(4);
        assertThat(day.path("day1").asDouble()).isEqualTo(0.25);
        assertThat(day.required("day7").asDouble()).isZero();
    }

    @Test
    void theTopListsNameWhatWasViewedMostAndLeaveOutWhatIsDeleted() {
        User author = User.create();
        long shop = admin.openShop(42, -42);
        long most = author.publish(Map.of("title", "Most"));
        long deleted = author.publish();
        long less = author.publish();
        author.delete(deleted);
        Map.of("blog:" + most, 9, "blog:" + deleted, 8, "blog:" + less, 7, "shop:" + shop, 6)
                .forEach((scope, views) -> Sql.STATS.run(
                        "INSERT INTO visit_day (scope, day, pv, unsaved) VALUES (?, '2020-02-02', ?, FALSE)",
                        scope,
                        views));
        String range = "&from=2020-02-01&to=2020-02-03";

        JsonNode posts = admin.call("GET /stats/top?kind=blog&size=2" + range).data();

        assertThat(Reply.ids(posts)).containsExactly(most, less);
        assertThat(posts.at("/0/name").asString()).isEqualTo("Most");
        assertThat(posts.at("/0/pv").asInt()).isEqualTo(9);
        assertThat(admin.call("GET /stats/top?kind=shop" + range)
                        .data()
                        .at("/0/name")
                        .asString())
                .isEqualTo("A shop");
    }

    private static long total(JsonNode days, String field) {
        return days.findValues(field).stream().mapToLong(JsonNode::asLong).sum();
    }
}
