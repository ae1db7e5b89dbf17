"""Czech words by role, without diacritics. A verb's form with "ne-" follows from the verb."""

from bot.reading.declarations.lexicon.roles import Role

WORDS = {
    Role.AND: "a i pak potom pote nasledne nacez",
    Role.BUT: "ale jen jenom pouze nybrz takze aby abych abychom protoze vsak proste radsi radeji",
    Role.REPORT: """ze zda zdali kter/y,a,e,eho,ou,i nez dokud zatimco kde kdo co jako_by jako_kdyby i_kdyz
        i_kdyby at""",
    Role.IF: """pokud jestli jestlize kdyby kdybych kdyz v_pripade v_pripade_ze ledaze jakmile za_predpokladu
        podle_toho""",
    Role.WHEN: "az",
    Role.ELSE: "jinak v_opacnem_pripade",
    Role.THEN: "tak pak",
    Role.COURTESY: """to jde pujde lze mozno mozne je bude muzu mohu smim gm pj vypravec dovol/i,is souhlasi
        potreba treba nutne mam sanc/e,i 50 pravidla staci hod da""",
    Role.ASK: """zjist/uji,uju,im,it kontroluj/i,u zkontroluj/i,u divam podivam koukam kouknu ptam zeptam
        zkousim zkusim sleduj/i,u posloucham nasloucham overim overuj/i,u vim zkoumam rozhlizim hledam cekam
        pockam hod test""",
    Role.WHETHER: "jestli az",
    Role.NOT: """ne ani nikdy nikoli nikoliv prestavam prestanu odmitam vzdavam zadn/y,e,a,eho,ou nechci
        nebudu nehodlam nemam neumim nemuzu nemohu nesnazim nepokousim nezadam aniz""",
    Role.WITHOUT: "bez beze misto namisto krome nez",
    Role.OR: "nebo anebo ci ani pripadne",
    Role.RULED_OUT: "nechci nepouzivam nepouziji nepouziju nepotrebuj/i,u odpada vynecham",
    Role.PRETEND: "predstiram hrozim vyhrozuj/i,u varuj/i,u lzu",
    Role.SELF: "ja sam sama",
    Role.THEIR: "jeho jeji jejich",
    Role.DELEGATE: "prikaz/u,uji,uju rikam reknu necham nechavam porucim",
    Role.ATTACK: """utoc/im,i,it,ime zautoc/im,i,it,ime bod/am,a,at,nu,ne,nout probod/nu,nout,avam,ne
        stril/im,i,et,ime strel/im,i,it vystrel/im,it zastrel/im,it zabij/u,i,im,e zabit napad/am,nu,nout,a
        doraz/im_ho,it_ho palim vypalim vystreli zastreli probod/ava napadne zabodne""",
    Role.BLOW: """sek/am,a,at,nu,ne,nout uder/im,i,it prast/im,i,it mlat/im,i,it bij/u,i,e tnu tne bojuj/i,u,e
        bojovat ozenu ohanim machnu rozmachnu rubu flaknu""",
    Role.HARM: """kop/u,nu,nout,e,am skrt/im,it uskrt/im,it podrez/u,avam,at podriz/nu,nout
        omrac/im,it,uji,uju sraz/im,it vraz/im,it zaraz/im,it zabod/nu,avam,nout zran/im,it
        zasah/nu,nout,uji,uju doraz/im,it zapal/im,it spal/im,it setnu rozsek/nu,am tref/im,it
        vrh/am_se_na,nu_se_na,a_se_na se_vrh/nu_na,am_na skocim_na rozbij/u,i,im rozdrt/im,it usek/nu,nout
        propichnu nakop/nu,nout zmlatim skolim kous/nu,ne,u,e,nout skoc/i_na skace_na vrh/ne_se_na
        se_vrh/ne_na,a_na drap/e,ne skrti srazi zrani zasahne omraci podrizne sesl/u_kouzlo_na,e_kouzlo_na
        sesil/am_kouzlo_na,a_kouzlo_na""",
    Role.TOUCH: "dam da davam dava vezmu pretahn/u,e",
    Role.HURL: """haz/im,i,et hod/im,i,it vrh/am,a,nu,ne,nout sesil/am,a sesl/u,at,e posil/am,a poslu
        vysl/u,at metam mrstim vypoustim kouzlim pliv/e,ne chrli""",
    Role.ATTACK_NOUN: """utok/,em,u protiutok/,em uder/,em vystrel/,em sek/,em seknuti bodnuti vypad/,em ranu
        strelba kopanec""",
    Role.PERFORM: """provad/im,i proved/u,e,st vedu zasad/im,it davam dam pokus/,im zkousim zkusim
        pokracuj/i,u""",
    Role.DEFEND: """uhyb/,am,a uhn/u,out vyhyb/am,a vyhn/u,out kryj/i,u,e vykry/ji,ju,vam,t blokuj/i,u,e
        odraz/im,it bran/im,it obrana cekam pockam pripravuj/i,u pripraven/,a,y chystam predstiram hrozim
        vyhrozuj/i,u pred""",
    Role.FIGHT: "bojuj/i,u,e bojovat bij/u,i,e",
    Role.WEAPON: """mec/,e,em dyk/a,u,ou,y nuz noz/e,em seker/a,u,ou,y luk/,u,em kus/e,i kopi/,m ostep/,em
        kladiv/o,em palcat/,em kyj/,em hul holi savl/e,i cepel/,i zbran/,i pest/,i,mi sip/,em,y prak/,u,em
        koul/e,i blesk/,em ohen ohnem plamen/,em strel/a,u,ou kletb/a,u kamen/,em drapy zuby jedem""",
    Role.SPELL: "koul/e,i blesk/,em kletb/a,u sip/,em strel/a,u,ou",
    Role.STOW: "schov/avam,am odklad/am,a odlozim zasouvam poustim sklanim podavam",
    Role.AT: "po proti do vs",
    Role.TOWARDS: "na k ke v ve smerem",
    Role.HANDING: "k ke",
    Role.WITH: "s se z ze",
    Role.BESIDE: "za zpoza vedle kolem u od pred nad pod pro mezi pres spolu_s spolecne_s",
    Role.PROTECT: "kryj/i,u,e chran/im,i,it bran/im,i,it pomah/am,a pomuzu pomohu lecim podavam volam",
    Role.AIM: "cil cilem mirim zamirim",
    Role.PRONOUN: "ho jej ji mu je nej neho ni nich nemu nem nim jim",
    Role.CREATURE: """nepritel/,e,i protivnik/,a,ovi utocnik/,a,ovi netvor/,a,ovi prisera priseru bestii
        straz/ce,ci,neho,nemu bandit/a,u,y,ovi vlk/,a,ovi skret/,a,ovi,y pes psa kone nejblizsiho prvniho
        druheho kazdeho nekoho nekdo toho muze chlapa vojaka""",
    Role.BODY: """hlav/u,y,e krk/,u hrdl/o,a zad/,a bricha bricho hrud/,i,nik,niku srdce noh/u,y,ou ruk/u,y,ou
        ramen/o,e bok/,u oka oko oci oblicej/,e tvare zeber kolen/o,a nosu""",
    Role.THING: """dver/e,i lan/o,a,u provaz/,u vzduchu strop/,u zed zdi zamek zamku terc/,e strom/,u okn/o,a
        lucern/u,y sud/,u truhl/u,y zeme cas pouta pohled drevo""",
    Role.ALL: "oba obe obema vsechny",
    Role.ALSO: "taky take",
    Role.AFTER: "po az_po pote_co",
    Role.TURN: "akci tahu",
    Role.FOLLOW: "jdu strilim strelim vystrelim hazim hodim vrham vrhnu sekam seknu ozenu ohanim patram",
    Role.USE: """pouzi/vam,va,ji,ju,t,tim,ti vyuzi/vam,ji,ju,tim test/,u,em,uji hod/,u,em pomoci dovednost/,i
        schopnost/,i vlastnost/,i vyhod/a,u,ou hazim hodim pouzi/je,l,la""",
    Role.USES: "pouzi/va,je,l,la",
    Role.TALK: "vypravim ptam zeptam mluvim povidam obdivuj/i,u",
    Role.VERSUS: "proti vs",
    Role.AUTO: """autouspech/,u auto_uspech/,u automatick/y_uspech,eho_uspechu,ym_uspechem,em_uspechu
        uspech_/automaticky,bez_hodu,bez_hazeni automaticky_uspet uspet_automaticky""",
    Role.MAYBE_AUTO: "auto automat automaticky bez_/hodu,hazeni,kostek",
    Role.REQUEST: "prosim zadam muzu mohu lze slo chci chtel chtela beru uspech uspet",
    Role.DETERMINER: "ten ta to tu toho tim tou svuj sv/ou,ym,e,eho,oji muj moj/e,i mym mou",
    Role.REFLEXIVE: "se",
    Role.FILLER: """se si taky take jeste uz znovu opet hned ted rychle tise potichu opatrne primo prudce
        nejdriv nejprve dal stale zezadu ze_zalohy z_boku vsi_silou plnou_silou o cislo chci snazim budu
        bez_vahani najednou zaroven""",
    Role.IDIOM: "vsi_silou plnou_silou ze_vsech_sil vrh/am_se,nu_se presvedc/im_se,it_se hazim_/ocko,kostkou",
}

ORDINALS = ("prvn", "druh", "tret", "ctvrt", "pat")
