package io.tandian.deploy.local;

import java.util.List;

/** The made-up users and posts of the demo. */
final class DemoContent {

    record User(int number) {
        String phone() {
            return String.valueOf(13_800_000_000L + number);
        }

        String nickName() {
            return "演示用户 " + number;
        }
    }

    record Follow(User follower, User author) {}

    record Comment(User author, String content) {}

    record Post(User author, String title, String content, List<User> likers, List<Comment> comments) {
        Post {
            title = "【演示】" + title;
            content = content + "\n（演示数据：店铺和经历均为虚构。）";
        }
    }

    static final User READER = new User(1);
    private static final User NOODLES = new User(2);
    private static final User COFFEE = new User(3);
    private static final User SUPPER = new User(4);
    private static final User UNFOLLOWED = new User(5);

    static final List<User> USERS = List.of(READER, NOODLES, COFFEE, SUPPER, UNFOLLOWED);

    static final List<Follow> FOLLOWS = List.of(
            new Follow(READER, NOODLES),
            new Follow(READER, COFFEE),
            new Follow(READER, SUPPER),
            new Follow(NOODLES, COFFEE),
            new Follow(NOODLES, SUPPER),
            new Follow(COFFEE, READER),
            new Follow(SUPPER, UNFOLLOWED));

    static final List<Post> POSTS = List.of(
            new Post(
                    NOODLES,
                    "巷口的片儿川",
                    "雪菜和笋片给得很足，汤头清鲜。十一点半以后要排队。",
                    List.of(READER, COFFEE, SUPPER),
                    List.of(new Comment(READER, "（演示）周末也开门吗？"), new Comment(NOODLES, "（演示）开的，下午两点收摊。"))),
            new Post(COFFEE, "适合坐一下午的咖啡馆", "靠窗的位子都有插座，手冲带一点柑橘香 ☕", List.of(NOODLES), List.of()),
            new Post(
                    SUPPER,
                    "深夜的砂锅粥",
                    "虾蟹粥现点现煮，要等二十分钟，小份够两个人吃。",
                    List.of(READER, UNFOLLOWED),
                    List.of(new Comment(COFFEE, "（演示）记下了，下次加完班就去。"))),
            new Post(UNFOLLOWED, "不在关注流里的一篇", "演示用户 1 没有关注我，所以要先关注，才能在关注流里看到这篇。", List.of(SUPPER), List.of()),
            new Post(READER, "第一次探店：生煎", "底脆皮薄，汤汁很烫，先咬一个小口再吃。", List.of(COFFEE), List.of()),
            new Post(COFFEE, "秋天限定的桂花拿铁", "甜度可以减半，配一块栗子蛋糕正好。", List.of(), List.of()),
            new Post(NOODLES, "一碗葱油拌面", "葱段熬得焦香，面条筋道，再加一个荷包蛋 🍜", List.of(SUPPER, UNFOLLOWED), List.of()));

    private DemoContent() {}
}
