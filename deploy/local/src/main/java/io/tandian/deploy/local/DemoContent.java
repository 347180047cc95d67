package io.tandian.deploy.local;

import io.tandian.deploy.local.DemoPicture.Dish;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The made-up users, shops and posts of the demo. */
final class DemoContent {

    record User(int number, Dish icon) {
        String phone() {
            return String.valueOf(13_800_000_000L + number);
        }

        String nickName() {
            return "演示用户 " + number;
        }
    }

    record Follow(User follower, User author) {}

    /** Each comment on a post answers the one before it. */
    record Comment(User author, String content) {}

    /** So many metres east and north of the point in Hangzhou that the course's pages search around. */
    record Shop(String name, int typeId, int east, int north, int avgPrice, int score, int comments) {
        private static final double METRES_PER_DEGREE_EAST = 96_000;
        private static final double METRES_PER_DEGREE_NORTH = 111_200;

        Shop {
            name = "【演示】" + name;
        }

        Map<String, Object> fields() {
            Map<String, Object> fields = new HashMap<>(Map.of(
                    "name",
                    name,
                    "typeId",
                    typeId,
                    "x",
                    120.149993 + east / METRES_PER_DEGREE_EAST,
                    "y",
                    30.334229 + north / METRES_PER_DEGREE_NORTH,
                    "area",
                    "演示商圈",
                    "address",
                    "虚构路 " + comments + " 号",
                    "avgPrice",
                    avgPrice,
                    "score",
                    score,
                    "comments",
                    comments,
                    "openHours",
                    "10:00-22:00"));
            fields.putAll(Map.of("city", "杭州", "state", equals(CLOSED_SHOP) ? "closed" : "open"));
            return fields;
        }
    }

    record Post(User author, Shop shop, String title, String content, List<User> likers, List<Comment> comments) {
        Post {
            title = "【演示】" + title;
            content = content + "\n（演示数据：店铺和经历均为虚构。）";
        }

        /** The better liked a post is, the more stars it gives. */
        int rating() {
            return Math.min(5, 3 + (likers.size() + 1) / 2);
        }
    }

    static final User READER = new User(1, Dish.BUNS);
    private static final User NOODLES = new User(2, Dish.NOODLES);
    private static final User COFFEE = new User(3, Dish.COFFEE);
    private static final User SUPPER = new User(4, Dish.HOTPOT);
    private static final User UNFOLLOWED = new User(5, Dish.CAKES);

    /** These two follow nobody and like different things, so their For you pages differ. */
    private static final User SWEET_TOOTH = new User(6, Dish.CAKES);

    private static final User NIGHT_OWL = new User(7, Dish.CONGEE);

    static final User MODERATOR = NOODLES;

    /** The demo reader follows neither, so their feed is as it would be without. */
    static final User MUTED = SWEET_TOOTH;

    static final User BLOCKED = NIGHT_OWL;

    /** Made up for the demo, and no word list. */
    static final String HELD_WORD = "演示广告";

    static final Comment HELD_ADVERT = new Comment(NIGHT_OWL, "（演示）这条含有“" + HELD_WORD + "”，所以要先审核。");
    static final Comment REPORTED_ADVERT = new Comment(NIGHT_OWL, "（演示）虚构的推销：点我主页领优惠券。");

    static final List<User> USERS = List.of(READER, NOODLES, COFFEE, SUPPER, UNFOLLOWED, SWEET_TOOTH, NIGHT_OWL);

    static final List<Follow> FOLLOWS = List.of(
            new Follow(READER, NOODLES),
            new Follow(READER, COFFEE),
            new Follow(READER, SUPPER),
            new Follow(NOODLES, COFFEE),
            new Follow(NOODLES, SUPPER),
            new Follow(COFFEE, READER),
            new Follow(SUPPER, UNFOLLOWED));

    private static final Shop NOODLE_SHOP = new Shop("巷口面馆", 1, 120, -80, 22, 47, 318);
    private static final Shop CAFE = new Shop("靠窗咖啡", 1, -340, 210, 38, 46, 152);
    private static final Shop CONGEE_SHOP = new Shop("深夜砂锅粥", 1, 760, 430, 75, 44, 509);
    private static final Shop BUN_SHOP = new Shop("脆底生煎", 1, -150, -920, 18, 43, 87);
    private static final Shop DINER = new Shop("河边小炒", 1, -1500, 600, 68, 41, 240);
    private static final Shop HOTPOT_SHOP = new Shop("铜炉火锅", 1, 2100, -1300, 120, 48, 731);
    private static final Shop CAKE_SHOP = new Shop("桂花糕铺", 1, 400, 2600, 15, 45, 64);

    private static final Shop CLOSED_SHOP = new Shop("搬走的面馆", 1, 60, 340, 20, 39, 12);

    /** What is drawn for a shop and for the posts about it. */
    static final Map<Shop, Dish> DISHES = Map.of(
            NOODLE_SHOP,
            Dish.NOODLES,
            CAFE,
            Dish.COFFEE,
            CONGEE_SHOP,
            Dish.CONGEE,
            BUN_SHOP,
            Dish.BUNS,
            DINER,
            Dish.GREENS,
            HOTPOT_SHOP,
            Dish.HOTPOT,
            CAKE_SHOP,
            Dish.CAKES);

    static final List<Shop> SHOPS = List.of(
            NOODLE_SHOP,
            CAFE,
            CONGEE_SHOP,
            BUN_SHOP,
            DINER,
            HOTPOT_SHOP,
            CAKE_SHOP,
            CLOSED_SHOP,
            new Shop("跑调 KTV", 2, 900, -500, 90, 42, 203),
            new Shop("一剪美发", 3, -600, -300, 85, 45, 96),
            new Shop("早起健身房", 4, 1300, 1100, 60, 46, 128),
            new Shop("歇脚足疗", 5, -2200, -900, 130, 44, 175),
            new Shop("温汤 SPA", 6, 300, -1800, 260, 47, 58),
            new Shop("积木乐园", 7, 3100, 700, 110, 48, 412),
            new Shop("半杯酒吧", 8, -900, 1500, 140, 43, 267),
            new Shop("周末轰趴馆", 9, -3400, 2000, 180, 40, 33),
            new Shop("指尖美甲", 10, 520, 260, 99, 46, 141));

    static final List<Post> POSTS = List.of(
            new Post(
                    NOODLES,
                    NOODLE_SHOP,
                    "巷口的片儿川",
                    "雪菜和笋片给得很足，汤头清鲜。十一点半以后要排队。",
                    List.of(READER, NOODLES, COFFEE, SUPPER, UNFOLLOWED),
                    List.of(new Comment(READER, "（演示）周末也开门吗？"), new Comment(NOODLES, "（演示）开的，下午两点收摊。"))),
            new Post(COFFEE, CAFE, "适合坐一下午的咖啡馆", "靠窗的位子都有插座，手冲带一点柑橘香 ☕", List.of(NOODLES, READER, SUPPER), List.of()),
            new Post(
                    SUPPER,
                    CONGEE_SHOP,
                    "深夜的砂锅粥",
                    "虾蟹粥现点现煮，要等二十分钟，小份够两个人吃。",
                    List.of(READER, UNFOLLOWED),
                    List.of(new Comment(COFFEE, "（演示）记下了，下次加完班就去。"))),
            new Post(UNFOLLOWED, CAFE, "不在关注流里的一篇", "演示用户 1 没有关注我，所以要先关注，才能在关注流里看到这篇。", List.of(SUPPER), List.of()),
            new Post(
                    READER,
                    BUN_SHOP,
                    "第一次探店：生煎",
                    "底脆皮薄，汤汁很烫，先咬一个小口再吃。",
                    List.of(COFFEE),
                    List.of(new Comment(SUPPER, "（演示）配一碗牛肉粉丝汤更好。"))),
            new Post(COFFEE, CAFE, "秋天限定的桂花拿铁", "甜度可以减半，配一块栗子蛋糕正好。", List.of(), List.of()),
            new Post(NOODLES, NOODLE_SHOP, "一碗葱油拌面", "葱段熬得焦香，面条筋道，再加一个荷包蛋 🍜", List.of(SUPPER), List.of()),
            new Post(
                    SUPPER,
                    HOTPOT_SHOP,
                    "降温了就该吃铜炉火锅",
                    "红汤越煮越香，冻豆腐一定要点。",
                    List.of(NOODLES, COFFEE, UNFOLLOWED, READER),
                    List.of(new Comment(UNFOLLOWED, "（演示）微辣有多辣？"))),
            new Post(
                    COFFEE,
                    CAKE_SHOP,
                    "刚出笼的桂花糕",
                    "米香很足，不太甜，下午三点有一笼新的。",
                    List.of(READER, SUPPER, UNFOLLOWED),
                    List.of()),
            new Post(UNFOLLOWED, DINER, "河边的一盘小炒", "锅气十足，青椒脆生，配两碗米饭刚好。", List.of(NOODLES, COFFEE), List.of()),
            new Post(
                    NOODLES,
                    BUN_SHOP,
                    "早上七点的第一锅生煎",
                    "芝麻和葱花撒得大方，趁热蘸醋吃。",
                    List.of(COFFEE, SUPPER, UNFOLLOWED),
                    List.of()),
            new Post(READER, CAKE_SHOP, "带一盒点心回家", "玫瑰馅的比原味更香，放到第二天也不硬。", List.of(NOODLES, SUPPER), List.of()),
            new Post(SUPPER, DINER, "三个人点四个菜", "时蔬每天不同，问一句今天有什么就好。", List.of(READER), List.of()),
            new Post(UNFOLLOWED, HOTPOT_SHOP, "一个人也能吃的小锅", "吧台有单人位，菜都可以点半份。", List.of(COFFEE), List.of()),
            new Post(NOODLES, CONGEE_SHOP, "雨天的一锅干贝粥", "米粒熬开了花，撒一点白胡椒更暖。", List.of(), List.of()),
            new Post(COFFEE, CAFE, "浅烘的耶加雪菲", "花香很明显，放凉以后更甜。", List.of(SWEET_TOOTH), List.of()),
            new Post(SUPPER, HOTPOT_SHOP, "加到特辣的锅底", "毛肚七上八下，记得先点一碗冰粉。", List.of(NIGHT_OWL), List.of()),
            new Post(COFFEE, CAKE_SHOP, "配咖啡的绿豆糕", "口感细，不粘牙，一盒六块。", List.of(SWEET_TOOTH, READER), List.of()),
            new Post(SUPPER, CONGEE_SHOP, "凌晨一点的卤水拼盘", "鹅翅最先卖完，配白粥正好。", List.of(NIGHT_OWL, NOODLES), List.of()),
            new Post(COFFEE, CAFE, "今天的特调：橙皮冷萃", "清爽，微苦，适合下午三点。", List.of(SWEET_TOOTH), List.of()),
            new Post(SUPPER, DINER, "打烊前的一盘炒粉干", "火候足，加蛋不加价。", List.of(NIGHT_OWL), List.of()));

    private DemoContent() {}
}
