#include "book/chinese.h"

#include "chesses/base/text.h"

namespace chesses::book {
namespace {

// Pairs of a traditional character and its simplified form, for those in the glossary.
constexpr std::u32string_view simpler =
    U"國国際际車车俥车馬马傌马將将帥帅砲炮過过變变長长軍军殺杀盤盘規规則则麼么嗎吗飛飞機机連连對对臉脸絆绊腳"
    U"脚宮宫斃毙著着"
    U"勝胜負负輸输贏赢認认時时鐘钟間间計计記记錄录譜谱寫写擺摆開开後后進进橫横動动個个兩两幾几數数點点擲掷顏"
    U"颜紅红黃黄藍蓝綠绿"
    U"疊叠終终達达彈弹線线虛虚徑径衝冲復复複复違违錯错罰罚價价須须應应該该讓让許许夠够為为與与還还這这們们誰"
    U"谁樣样種种裡里裏里"
    U"會会沒没無无單单雙双議议絕绝銷销敵敌邊边發发現现圍围體体離离併并帶带決决鬥斗滾滚碼码務务視视蓋盖級级順"
    U"顺別别區区異异擋挡"
    U"牽牵護护脅胁擊击喊喊說说聲声賽赛隻只舉举題题請请問问話话來来給给從从當当於于處处剛刚經经迴回遠远鄰邻見"
    U"见質质歷历學学買买"
    U"軟软設设電电腦脑賓宾強强贈赠獎奖勵励號号結结標标誌志觸触鎖锁選选擇择幫帮戲戏遊游繼继續续爾尔費费壓压啟"
    U"启遲迟廁厕觀观眾众東东";

struct Gloss {
  std::string_view english, terms;
};

// The longest term that fits is taken. Pieces get their Xiangqi names, which every board understands.
constexpr Gloss glossary[] = {
    // Games
    {"chess", "国际象棋 西洋棋 西洋象棋 国象"},
    {"chess960", "国际象棋960 菲舍尔任意制象棋 菲舍尔任意制 菲舍尔随机象棋 菲舍尔象棋 任意制象棋"},
    {"xiangqi", "象棋 中国象棋"},
    {"banqi", "暗棋 翻翻棋 半棋 象棋暗棋"},
    {"aeroplane", "飞行棋"},
    {"dice chess", "骰子象棋 骰子国际象棋 骰子西洋棋 骰子棋"},
    {"duel chess", "决斗象棋 决斗国际象棋"},
    {"shogi", "将棋 围棋 五子棋 跳棋 军棋 麻将 扑克 黑白棋 斗兽棋"},
    {"champion",
     "冠军 大师 发明 历史 起源 等级分 天气 买 软件 下载 安装 设置 技巧 策略 提高 最好 布局 定式 多少钱 运动"},
    // Pieces and the board
    {"king", "王 国王"},
    {"queen", "皇后 王后"},
    {"two queen", "两个后 双后 第二个后 多个后 几个后"},
    {"capture queen", "吃后"},
    {"promote queen", "升后 变后 变成后 升变为后 升变成后"},
    {"bishop", "主教"},
    {"knight", "骑士"},
    {"rook", "城堡"},
    {"general", "将 帅 老将 将帅"},
    {"advisor", "士 仕"},
    {"elephant", "象 相"},
    {"horse", "马"},
    {"chariot", "车"},
    {"cannon", "炮 包"},
    {"soldier", "兵 卒 小兵 士兵 卒子"},
    {"plane", "飞机"},
    {"piece", "棋子 子"},
    {"board", "棋盘"},
    {"square", "格 格子"},
    {"palace", "九宫 九宫格 宫"},
    {"river", "河 楚河 汉界 河界"},
    {"cross river", "过河 渡河 过了河"},
    {"last rank", "底线 最后一排 最后一行 到底"},
    {"colour", "颜色"},
    {"white", "白 白方 白棋 白色"},
    {"black", "黑 黑方 黑棋 黑色"},
    {"red", "红 红方 红棋 红色"},
    {"enemy", "对方 对手 敌方 别人"},
    {"own", "自己 己方"},
    // Moving
    {"move", "走 走法 移动 动 走棋 行棋 走子 着 飞"},
    {"moved", "动过 走过 移动过"},
    {"two square", "两格 两步 二格"},
    {"first move", "第一步 首步"},
    {"move first", "先走 先手 先行 先下"},
    {"first", "先"},
    {"rook first", "先动车 先走车 先拿车 先摸车"},
    {"capture", "吃 吃子 吃掉 吃法 打"},
    {"back", "后退 退 往后 向后 倒退 往回 回头 退回"},
    {"sideways", "横 横着 平移 左右"},
    {"diagonal", "斜 斜着 斜线"},
    {"forward", "直 直着 向前 往前 前进 前面 正前方"},
    {"jump", "跳 跳过 越过 越子 隔 隔子 跳跃"},
    {"block", "挡 挡住 堵 堵住 阻挡"},
    {"next", "相邻 旁边 挨着 紧挨"},
    {"between", "中间 之间"},
    {"leave", "离开 出"},
    {"through", "经过 穿过"},
    {"attack", "攻击 威胁 控制"},
    {"protect", "保护 有根"},
    {"pin", "牵制"},
    {"castle", "王车易位 易位 入堡 国王入堡"},
    {"castle long", "长易位"},
    {"castle short", "短易位"},
    {"passant", "吃过路兵 过路兵"},
    {"promote", "升变 升级 晋升 变成 升"},
    {"horse leg", "蹩马腿 别马腿 绊马脚 蹩马脚 绊马腿 马腿 马脚 蹩腿 拐马脚 憋马腿 卡马脚"},
    {"elephant eye", "塞象眼 象眼 相眼 塞相眼 象心 塞象田 卡象眼"},
    {"cannon screen", "炮架 炮台 隔山打牛"},
    {"general face", "飞将 对脸 照面 白脸 白脸将 对面笑 对将 见面 王不见王 对面 明将 面对面"},
    {"skip turn", "不走 停一步 弃权 跳过回合 停着"},
    // Endings
    {"check", "将军 被将 照将 叫将 被将军"},
    {"earlier check", "被将过 被将军过 将过军"},
    {"escape check", "应将 解将"},
    {"into check", "送将 送王"},
    {"checkmate", "将死 将杀 绝杀 杀棋 杀王"},
    {"stalemate", "逼和 困毙 无子可动 无子可走 无棋可走 欠行 僵局"},
    {"perpetual check", "长将 一直将军 连续将军 长照 一直将"},
    {"perpetual chase", "长捉 一直捉"},
    {"chase", "捉"},
    {"repeat", "重复 循环 重复局面"},
    {"threefold", "三次重复 重复三次"},
    {"fifty move", "五十回合 五十步 50回合 50步 自然限着 限着 六十回合 60回合"},
    {"insufficient material", "子力不足"},
    {"dead position", "死局 死局面"},
    {"lock", "锁死 顶死 封死"},
    {"draw", "和棋 和局 平局 算和 判和 作和 和了"},
    {"win", "赢 胜 获胜 取胜 胜利 胜负 输赢"},
    {"lose", "输 负 判负"},
    {"only", "只 只有 只剩 只剩下 单 光"},
    // At a real board
    {"touch must move", "摸子走子 摸子动子"},
    {"touch", "摸 摸子 碰 碰到 触摸"},
    {"release", "落子无悔 离手 松手 放手 起手无回"},
    {"adjust", "摆正 整理 扶正"},
    {"undo", "悔棋 撤回 收回 反悔 撤销"},
    {"hand", "手"},
    {"two hands", "两只手 双手"},
    {"illegal move", "违规 违例 犯规 非法 不合法 走错 违规着法"},
    {"clock", "棋钟 钟 计时"},
    {"press clock", "按钟 拍钟"},
    {"time control", "用时 时限 限时"},
    {"increment", "加秒 每步加"},
    {"delay", "延时 延迟"},
    {"blitz", "超快棋 闪电战 闪击战"},
    {"rapid", "快棋"},
    {"flag", "超时 时间用完 时间到 落旗 倒旗 没时间 时间耗尽"},
    {"time", "时间"},
    {"offer draw", "提和 求和 议和 提议和棋 提出和棋"},
    {"decline", "拒绝"},
    {"resign", "认输 投降 投子"},
    {"phone", "手机"},
    {"late", "迟到"},
    {"go toilet", "上厕所 去厕所 去洗手间"},
    {"advice", "支招"},
    {"spectator", "观众 旁观者"},
    {"handshake", "握手"},
    {"food", "吃东西 喝水"},
    {"scoresheet", "记录纸 记录 记谱纸"},
    {"notation", "记谱 记谱法 棋谱 记法"},
    {"worth", "价值 分值 值"},
    {"score", "得分 计分 积分 几分 多少分"},
    {"setup", "摆 摆放 摆法 摆棋 初始位置 放"},
    {"start", "开始 开局"},
    {"say", "喊 说"},
    {"difference", "区别 不同"},
    // Dice, flips and planes
    {"die", "骰子 色子"},
    {"roll", "掷 扔 投 摇 掷到 掷出 点数"},
    {"doubles", "对子 相同点数 点数相同"},
    {"flip", "翻 翻棋 翻开 翻子 翻牌"},
    {"face down", "暗子 盖着 未翻开 没翻开 背面"},
    {"blind", "暗吃"},
    {"chain", "连吃"},
    {"chariot rush", "车直冲 直冲"},
    {"rank order", "大小 等级 顺序 最大"},
    {"same rank", "同级"},
    {"attach", "合体 结合 合并"},
    {"detach", "分开 分离 拆开"},
    {"launch", "起飞"},
    {"hangar", "机场 停机坪 基地 机库"},
    {"stack", "叠 叠子 叠机 迭子 重叠"},
    {"crash", "撞 撞子 撞机 击落"},
    {"shortcut", "捷径 虚线 飞棋 飞越"},
    {"own colour", "同色 跳子 相同颜色"},
    {"middle", "终点"},
    {"exact", "刚好 正好 恰好"},
    {"overshoot", "超过 超出 多出 反弹"},
    {"again", "再 再次"},
    {"three six", "三个六 三个6 三次六 三次6 三连六"},
    {"consecutive", "连续"},
    {"two", "两 二 双"},
    {"three", "三"},
    {"six", "六"},
    // The frame of a question
    {"must", "必须 一定要 需要 强制 要不要"},
    {"no", "不 没 没有 无 不能 无法 未"},
    {"by", "被"},
    {"after", "之后 以后"},
    {"before", "之前 以前 前"},
    {"how", "怎么 怎样 如何 怎么样 什么 为什么 谁 哪 哪里 哪个 怎么办 什么时候"},
    {"how many", "多少 几"},
    {"how play", "怎么玩 玩法 怎么下"},
    {"whether", "吗 能不能 可不可以 是不是 是否 能否 可否 算不算 行不行 会不会 有没有"},
    {"the",
     "的 了 是 在 有 个 一 一个 我 你 他 她 们 它 这 那 可以 可 能 能够 会 要 算 就 都 也 还 和 与 或 如果 "
     "时 时候 里 中 上 下 到 "
     "着 呢 啊 吧 请 请问 问 规则 规定 意思 叫 把 给 从 当 对 为 成 用 但 但是 而 已经 允许 应该 步 点 棋 "
     "比赛 过 得 方 条件 情况 正在 然后"}};

std::string simplified(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    const size_t at = simpler.find(c);
    append_character(out, at != simpler.npos && at % 2 == 0 ? simpler[at + 1] : c);
  }
  return out;
}

// Its one term is the longest that the text starts with, or empty.
Gloss first_term(std::string_view text, const std::vector<Gloss>& terms) {
  Gloss longest;
  for (const Gloss& term : terms)
    if (term.terms.size() > longest.terms.size() && text.starts_with(term.terms)) longest = term;
  return longest;
}

}  // namespace

std::string glossed(std::string_view text) {
  if (is_ascii(text)) return cat(text);
  std::vector<Gloss> terms;
  for (const Gloss& gloss : glossary)
    for (const std::string_view term : split(gloss.terms)) terms.push_back({gloss.english, term});

  const std::string simple = simplified(text);
  std::string out;
  bool noun_may_follow = true;
  for (std::string_view rest = simple; !rest.empty();) {
    Gloss term = first_term(rest, terms);
    // Alone, this character is "queen" where a noun may stand, and "after" behind a verb.
    if (term.terms.empty() && rest.starts_with("后")) term = {noun_may_follow ? "queen" : "after", "后"};
    if (term.terms.empty()) {
      append_character(out, take_character(rest));
      continue;
    }
    out += cat(' ', term.english, ' ');
    rest.remove_prefix(term.terms.size());
    noun_may_follow =
        is_listed(term.english, "the chess white black enemy own king how") && term.terms != "了";
  }
  return out;
}

}  // namespace chesses::book
