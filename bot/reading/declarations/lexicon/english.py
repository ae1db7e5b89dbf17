"""English words by role. An apostrophe inside a word is dropped: "dont"."""

from bot.reading.declarations.lexicon.roles import Role

WORDS = {
    Role.AND: "and then afterwards plus",
    Role.BUT: "but just only so because instead however in_order_to",
    Role.REPORT: "who which whether while whilst before until till where what whoever as as_if even_if since",
    Role.IF: """if unless in_case provided providing assuming as_long_as as_soon_as in_the_event
        should_/he,she,it,they,the,that,this,anyone,anything,someone
        on_/failure,a_failure,a_fail,a_miss,success on_a_success depending_on""",
    Role.WHEN: "when once whenever",
    Role.LIKE: "should",
    Role.ELSE: "otherwise else or_else failing_that",
    Role.THEN: "then",
    Role.COURTESY: """possible allowed permitted able i im may can could gm dm you allow/,s agree/,s permit/,s
        let/,s me needed necessary required need be it its is thats that ok okay fine applicable applies
        eligible qualify qualifies have chance/,s odds 50 enough high good rules roll at all with are""",
    Role.ASK: """check/,s,ing see ask/,s,ing wonder/,s,ing know tell determine out test/,s notice sense hear
        learn""",
    Role.WHETHER: "if when",
    Role.NOT: """not dont doesnt wont cant cannot didnt never neither nor stop/,s refuse/,s refrain/,s
        cease/,s hold_off hold_back avoid_using""",
    Role.WITHOUT: "without no instead_of rather_than except skip skipping than",
    Role.OR: "or nor",
    Role.RULED_OUT: "is_out is_not_/used,needed isnt_/used,needed not_needed",
    Role.PRETEND: "pretend/,s threaten/,s",
    Role.SELF: "i im ill id we",
    Role.THEIR: "his her their its",
    Role.DELEGATE: """tell/,s order/,s command/,s let/,s ask/,s urge/,s signal/,s dare/,s convince/,s
        persuade/,s""",
    Role.ATTACK: """attack/,s,ing counterattack/,s,ing stab/,s,bing backstab/,s shoot/,s,ing kill/,s slay/,s
        open_fire opens_fire riposte/,s snipe/,s assault/,s smite/,s impale/,s behead/,s retaliate/,s
        loose/_an_arrow,s_an_arrow let_fly""",
    Role.BLOW: """hit/,s,ting strik/e,es,ing slash/,es,ing punch/,es,ing swing/,s,ing lung/e,es,ing
        charg/e,es,ing fir/e,es,ing hack/,s thrust/,s bash/,es fight/,s,ing cleave/,s jab/,s lash/,es
        counter/,s""",
    Role.HARM: """kick/,s,ing cut/,s,ting slice/,s chop/,s smash/,es slam/,s club/,s bite/,s claw/,s
        strangle/,s choke/,s throttle/,s tackle/,s knock/,s slit/,s plunge/,s sink/,s bury pierce/,s skewer/,s
        wound/,s blast/,s burn/,s zap/,s whack/,s smack/,s headbutt/,s crush/,es finish/,es engage/,s
        pummel/,s maul/,s ambush/,es rush/,es gut/,s spear/,s go_for goes_for pounce/,s finish_off
        decapitate/,s bludgeon/,s shank/,s slap/,s elbow/,s lop/,s hurt/,s injure/,s execute/,s dispatch/,es
        leap/_at,s_at jump/_at,s_at fl/y_at,ies_at cast/_a_spell_on,s_a_spell_on beat/_up,s_up gore/,s
        sting/,s rake/,s trample/,s stomp/,s swipe/_at,s_at biting clobber/,s wallop/,s""",
    Role.TOUCH: "drive/,s beat/,s poke/,s go_after goes_after",
    Role.HURL: """throw/,s,ing hurl/,s,ing cast/,s,ing fling/,s launch/,es loose/,s send/,s toss/,es
        unleash/,es put/,s bring/,s spit/,s breathe/,s sling/,s""",
    Role.ATTACK_NOUN: "attack/,s counterattack strike shot blow stab slash swing thrust punch charge volley",
    Role.PERFORM: """mak/e,es,ing tak/e,es,ing deliver/,s land/,s launch/,es attempt/,s try go_for press
        continue/,s keep/,s""",
    Role.DEFEND: """dodg/e,es,ing parr/y,ies,ying block/,s,ing avoid/,s,ing evad/e,es deflect/,s duck/,s
        brace/,s wait/,s,ing ready prepar/e,es,ing expect/,s,ing pretend/,s,ing threaten/,s,ing feign/,s
        defend/,s watch/,es,ing sidestep/,s""",
    Role.FIGHT: "fight/,s,ing",
    Role.WEAPON: """sword/,s longsword dagger/,s knife knives axe bow crossbow spear javelin hammer mace club
        staff blade/,s rapier katana weapon fist/,s arrow/,s bolt/,s sling pistol gun rifle fireball firebolt
        lightning flame/,s missile/,s curse claws""",
    Role.SPELL: "fireball firebolt lightning missile/,s curse bolt/,s ray blast",
    Role.STOW: "sheath/,e,es,s drop/,s lower/,s stow/,s put_away hand/,s",
    Role.AT: "at into against vs versus through",
    Role.TOWARDS: "on onto upon in to toward towards across",
    Role.HANDING: "to",
    Role.WITH: "with using",
    Role.BESIDE: """behind beside near by from for after past over under around between alongside next_to
        away_from off""",
    Role.PROTECT: """protect/,s,ing cover/,s,ing shield/,s,ing defend/,s,ing help/,s,ing save/,s heal/,s
        aid/,s assist/,s support/,s join/,s call/,s warn/,s""",
    Role.AIM: "target targeting aim/,s,ing",
    Role.PRONOUN: "him her it them his their its",
    Role.CREATURE: """enem/y,ies foe/,s opponent/,s attacker/,s beast/,s creature/,s monster/,s man men woman
        guard/,s bandit/,s thug/,s goblin/,s orc/,s wolf wolves dog horse soldier/,s leader one anyone someone
        whoever nearest closest""",
    Role.BODY: """head face throat neck chest heart gut/,s belly stomach leg/,s arm/,s knee/,s shoulder eye/,s
        ribs jaw nose skull flank wing/,s back side""",
    Role.THING: """door/,s rope/,s air sky ceiling wall lock tree window lantern lamp barrel bottle apple
        chain gate ground time glance look breeze problem bell bonds wood branch purse free loose conversation
        coin/,s gold smile wink question/,s in_conversation""",
    Role.ALL: "both all",
    Role.ALSO: "also too",
    Role.AFTER: "after",
    Role.FOLLOW: """go goes going run/,s,ning chase/,s look/,s follow/,s sneak/,s rush/,es hurry ride/,s
        call/,s""",
    Role.USE: "us/e,es,ing roll/,s,ing check test skill ability advantage flaw attribute via",
    Role.USES: "use/,s rolls",
    Role.TALK: "say said tell/,s ask/,s talk/,s,ing chat/,s mention/,s admire/,s praise/,s",
    Role.VERSUS: "against vs versus",
    Role.AUTO: """autosuccess auto_/success,succeed,pass autopass automatic_/success,pass
        automatically_succeed succeed_automatically automatically_pass pass_automatically""",
    Role.MAYBE_AUTO: """auto automatic automatically without_/rolling,a_roll,roll,dice,the_roll no_roll
        skip_the_roll""",
    Role.REQUEST: "please pls request/,ing ask/,ing can could may like want take success succeed pass",
    Role.DETERMINER: """a an the my our that this these those his her their its another any some each every
        two three""",
    Role.FILLER: """again back also now first twice hard quickly quietly carefully immediately still of out
        down up away wildly will would want wants try tries trying going am do number from_behind from_hiding
        with_all_my_strength with_all_my_might without_hesitation without_warning right straight too centered
        centred aimed at_once together""",
    Role.IDIOM: """with_all_my_strength with_all_my_might will strike/_a_match,_a_deal,_up,_a_pose
        hit/_the_road,_the_deck in_charge take_charge the_fire a_fire on_fire panic_attack give_it_a_shot
        makes_sense keep_track might hold_fire holds_fire by_chance lie/_down,s_down,_in_wait,s_in_wait
        to_sleep cast/_a_glance,s_a_glance,_a_look,s_a_look throw/_a_glance,s_a_glance,_a_look,s_a_look""",
}

ORDINALS = ("first", "second", "third", "fourth", "fifth")
