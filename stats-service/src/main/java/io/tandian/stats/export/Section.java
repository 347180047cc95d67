package io.tandian.stats.export;

import java.util.Locale;

/** One JSON file of an export, and one heading of its page. */
enum Section {
    PROFILE(Owner.SOCIAL, "资料 / Profile"),
    POSTS(Owner.BLOG, "笔记 / Posts"),
    COMMENTS(Owner.BLOG, "评论 / Comments"),
    LIKES(Owner.BLOG, "点赞 / Likes"),
    FOLLOWS(Owner.SOCIAL, "关注 / Follows"),
    BLOCKS(Owner.SOCIAL, "拉黑 / Blocks"),
    MUTES(Owner.SOCIAL, "屏蔽 / Mutes"),
    SIGN_INS(Owner.STATS, "签到 / Sign-ins"),
    SESSIONS(Owner.SOCIAL, "登录 / Sessions"),
    ACTIVE_DAYS(Owner.STATS, "使用日期 / Days of use"),
    WITHDRAWN_LIKES(Owner.BLOG, "取消的点赞 / Likes taken back"),
    NOT_INTERESTED(Owner.BLOG, "不感兴趣 / Not interested"),
    REPORTS(Owner.BLOG, "我的举报 / Reports made"),
    MODERATION_NOTICES(Owner.SOCIAL, "审核通知 / Moderators' decisions"),
    EARLIER_VERSIONS(Owner.BLOG, "历史版本 / Earlier versions"),
    UPLOADS(Owner.BLOG, "上传的图片 / Uploads");

    enum Owner {
        SOCIAL,
        BLOG,
        STATS
    }

    final Owner owner;
    final String heading;

    Section(Owner owner, String heading) {
        this.owner = owner;
        this.heading = heading;
    }

    /** What its owner calls it, and its file. */
    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
