"""Polish words by role, without diacritics. `_` joins a phrase; `/` is explained at `word_set`."""

from bot.reading.declarations.lexicon.roles import Role

WORDS = {
    Role.AND: "i a oraz potem nastepnie pozniej po_czym plus",
    Role.BUT: "ale lecz tylko jedynie wiec zatem zeby aby by bo poniewaz jednak natomiast za_to po_prostu",
    Role.REPORT: """ze czy ktor/y,a,e,ego,ej,zy,ym,ych,emu zanim nim_on az dopoki poki podczas_gdy gdzie kto
        skad jakby jak_gdyby nawet_jesli nawet_jezeli nawet_gdyby niech skoro co""",
    Role.IF: """jesli jezeli jesliby jezeliby gdyby gdybym gdybysmy o_ile chyba_ze w_razie w_przypadku
        w_wypadku pod_warunkiem pod_warunkiem_ze jak_tylko gdy_tylko kiedy_tylko jakby_co w_zaleznosci
        zaleznie_od""",
    Role.WHEN: "gdy kiedy",
    Role.LIKE: "jak jakby",
    Role.ELSE: """w_przeciwnym_/razie,wypadku,przypadku w_innym_/razie,wypadku,przypadku inaczej
        w_ostatecznosci""",
    Role.THEN: "to wtedy wowczas",
    Role.COURTESY: """mozna moge mozliwe mozliwosc da mg gm mistrz gry pozwol/i,isz pozwala/,ja,sz zgodzi/,sz
        wolno trzeba potrzeb/a,y,ny,ne konieczn/e,y,osci wymagan/y,e przysluguje wchodzi gre jest bedzie to
        taka opcja mam szans/,e,a,y 50 zasady warunki spelniam lapie kwalifikuje uzna/,sz ok czego pasuje
        liczy starczy wystarczy rzut/,u test/,u tylko nie_problem""",
    Role.ASK: """sprawdz/am,a,ic pyta/m,c patrz/e,y zobacz/e,yc obserwuje widze slucham wiem zastanawiam
        dowiaduje ustalam tlumacze pokazuje opowiadam mowie""",
    Role.WHETHER: "czy jak kiedy",
    Role.NOT: """nie ani nigdy przestaj/e,emy rezygnuj/e,emy,ac odpuszcza/m, powstrzymuj/e,ac wstrzymuj/e,ac
        przerywa/m, zaprzestaje odmawia/m, anuluje zadn/ego,ych,ej""",
    Role.WITHOUT: "bez zamiast oprocz procz brak zero niz",
    Role.OR: "lub albo ani badz ewentualnie",
    Role.RULED_OUT: """odpada odpuszczam
        nie_/uzywam,uzywa,chce,stosuje,rzucam,testuje,deklaruje,potrzebuje,mam
        nie_/wykonuje,tym_razem,wchodzi,bedzie,probuje,prosze,biore,dotyczy,ruszam
        nie_/jest_potrzebny,jest_potrzebna,jest_potrzebne,pomoze,przyda niepotrzebn/y,a,e zbedn/y,a,e""",
    Role.PRETEND: "udaj/e,ac groz/e,i klamie wmawiam blefuje ostrzega/m,",
    Role.SELF: "ja sam sama",
    Role.THEIR: "jego jej ich",
    Role.DELEGATE: "kaz/e,emy rozkazuje nakazuje polecam pozwala/m, zabraniam namawiam zachecam",
    Role.ATTACK: """atakuj/e,emy,ac atakowac zaatakuj/e,emy zaatakowac kontratakuj/e,emy kontratakowac
        dzga/,m,my,c,jac dzgn/e,ie,ac zadzga/m,c strzela/,m,my,c,jac strzel/e,i,ic wystrzel/e,ic,iwuje
        zastrzel/e,ic postrzel/e,ic ostrzeliwuje szarzuj/e,emy,ac szarzowac zaszarzowac zabija/,m,my,c
        zabi/c,je dobija/,m dobi/c,je morduje zamordowac zasztyletowac sztyletuje ripostuje oddaj/e_strzal
        otwiera/m_ogien,_ogien wypuszcza/m_strzale,_strzale,m_belt napada/,m
        rusza/m_do_ataku,_do_ataku,m_do_walki rzuca/m_sie_do_ataku,_sie_do_ataku,m_sie_do_walki
        przechodz/e_do_ataku,i_do_ataku kontra_na wykonuje_kontre bede_/atakowal,atakowala,strzelal,strzelala
        szczela/,m zaszarzuje zastrzeli wypuszcza_belt posyla/m_strzale,_strzale dolacza/m_do_ataku,_do_ataku
        daje_mu_w_zeby""",
    Role.BLOW: """tn/e,ie,iemy,ac ciac uderz/am,a,amy,e,y,yc,ac,ajac wal/e,i,ic,ne,nac bij/e,emy bic
        rab/ie,ac,ne,nac siek/e,am,a,ac siecze ciach/am,a,nac naciera/,m,my,c natrzec kontruje zamachuje
        zamachn/ac,e przywal/am,e,ic grzmoc/e,i zdziel/am,e,ic,i,a chlasta/m, oklada/m, walcz/e,y,yc,ymy mloce
        dus/ze,i gryz/e,ie""",
    Role.HARM: """kop/ie,ac,ne,nac,nie wbija/,m,c,jac wbi/c,je przebija/,m przebi/c,je przeszy/wam,wa,c
        zatapia/,m podrzyna/,m poderzn/ac,e udusic ugryzc ogluszy/c, oglusz/am,a,e powal/am,a,ic,e
        zran/ie,ic,i podcina/,m podciac scina/,m sciac rozplatac nokautuje znokautowac tluk/e tlucze
        miazdz/e,y,yc zmiazdzyc rozwal/am,a,ic podpal/am,a,ic spal/am,ic raz/e,i,ic poraz/am,ic
        trafi/am,a,c,c_w kluj/e ukluc nadziewa/m, pchn/ac,e,ie wykancza/m, wykonczyc szyje smaga/m, taranuje
        pobic lam/ie skreca/m, policzkuje odrab/uje,ac rozbija/m, przyklada/m_piescia poprawia/m_cios
        rzuca/m_sie_na,_sie_na rzuc/ic_sie_na,e_sie_na sie_rzuc/ic_na,am_na skacz/e_na
        zamierza/m_sie_na,_sie_na przywal/am,e,ic tratuje grzmotn/ac,e pacyfikuje obezwladni/am,c,a
        do_walki_/z,ze spycha/m, zepchnac zarab/ac,ie zadus/ic,ze przygwazdzam rozlup/uje,ac roztrzask/uje,ac
        rozpruwa/m, rozpruc rozszarp/uje,ac patrosze przekluwa/m, wpakowac chloszcze rozdeptuje przebijac
        usmierc/am,ic zgladzic unieszkodliwi/am,c zaklu/c,wam kasa/,m,c ukasic wgryza/,m zagryz/a,am,c dziobie
        zadli bodzie rozszarpie rozrywa/,m pozera przygniata/,m zgniata/,m depcze naskakuje_na
        rzuca/m_czar_na,_czar_na,m_zaklecie_na,_zaklecie_na,m_urok_na,_urok_na
        rzuc/ic_czar_na,ic_zaklecie_na,e_czar_na,e_zaklecie_na dus/ic spopiel/am,a,ic przypiek/am,a zamraza/,m
        dekapituje stratowac staranowac skopac pogryzc poranic pociac posiekac dziabn/ac,e dziabie ran/ie,ic,i
        eliminuje wyeliminowac dokancza/m, likwiduje""",
    Role.TOUCH: """czestuje poczestowac zasypuje traktuje potraktowac odcina/,m odciac rozcina/,m przecina/,m
        przylozyc przyklada/,m daj/e dac pcha/,m szarpie dosieg/am,a,nac zahacza/,m sprzedaje laduje pakuje
        rozciac przeciac ucina/,m uciac zdejmuje drap/ie,ac pal/e,i""",
    Role.HURL: """rzuca/,m,my,c,jac rzuc/e,i,ic cisk/am,a,ac cisn/ac,e miota/,m,c posyla/,m poslac posle
        wypuszcza/,m puszcza/,m odpala/,m pakuje laduje kieruje zsyla/m, wypala/m, zion/e,ie rzut pluj/e
        ziej/e wystrzeliwuje strzyka rzuca/m_sie_z,_sie_z,m_sie_ze,_sie_ze lece_z""",
    Role.ATTACK_NOUN: """atak/,u,iem kontratak/,u,iem cios/,y,u,em cieci/e,a,em pchnieci/e,a,em sztych/,em
        strzal/,u,em wystrzal uderzeni/e,a,em szarz/a,e,y dzgnieci/e,a kopnia/k,ka kopnieci/e,a natarci/e,a
        ripost/a,e zamach salw/a,e ostrzal atakowani/e,a walk/a,e ugryzienie ukaszenie
        seri/a_z,e_z,a_ciosow,e_ciosow""",
    Role.PERFORM: """wykon/uje,ac,am,anie wyprowadz/am,a,ic,e,enie zada/je,c,m,nie,jac odda/je,c,nie deklaruje
        prob/a,uje,e ponawia/m, kontynuuj/e przypuszcza/m, wymierz/am,a,yc odpowiada/m, robi/e, poprawia/m,
        sprzedaje akcja bior/e czas_na brac""",
    Role.DEFEND: """unik/,am,a,ac,nac,ajac,i paruj/e,ac parowa/c,nie sparowac blok/,uje,owac,ujac zablokowac
        odbija/m, uchyla/m, bron/ie,ic obrona czeka/m,,jac oczekuje spodziewam szykuj/e przygotowuj/e
        gotow/y,a,osci udaj/e,ac groz/e,i,ac przyjmuje odpiera/m, odskakuje zaslania/m, wypatruje prowokuje
        markuje pozoruje boje obawiam przed""",
    Role.FIGHT: "walcz/e,y,yc,ymy bij/e,emy bic walk/a,e",
    Role.WEAPON: """miecz/,a,em,e,ami sztylet/,u,em,y,ami noz/,a,em,e,ami topor/,a,em,ek,kiem siekier/a,e,y
        luk/,u,iem kusz/a,e,y wloczni/a,e oszczep/,em mlot/,a,em maczug/a,e palk/a,e kij/,em kostur/,em
        szabl/a,e,i rapier/,em katan/a,e ostrz/e,a,em bron/,ia piesc/,ia,iami pistolet/,u,em strzal/e,a,y
        belt/,em proc/a,y halabard/a,e bicz/,em buzdygan/,em pazur/y,ami kly klami lokciem kolanem kul/a,e,ami
        pocisk/,iem,i piorun/,em blyskawic/a,e ogien ogniem plomien/,iem,ie klatw/a,e fireball/,a,em jad/,em
        kwas/,em zebami rogami ogonem kopytami szponami karabin/,u,em rewolwer/,u,em kord/,em tasak/,iem
        kastet/,em cep/,em widlami gradem strzalem blyskawic""",
    Role.SPELL: """kul/a,e piorun/,em blyskawic/a,e klatw/a,e fireball/,a,em pocisk/,iem,i grot/,em
        plomien/,iem,ie""",
    Role.STOW: "chowa/,m,jac odklada/,m,jac upuszcza/,m odrzuca/,m opuszcza/,m oddaje podaje",
    Role.AT: "w we przeciw przeciwko kontra vs",
    Role.TOWARDS: "na do ku w_strone w_kierunku",
    Role.HANDING: "do",
    Role.WITH: "z ze",
    Role.BESIDE: """za zza obok kolo przy od przed nad ponad pod spod dla po miedzy przez u znad sprzed
        razem_z wraz_z razem_ze wspolnie_z z_pomoca w_obronie wzdluz wokol""",
    Role.PROTECT: """oslani/am,a,ajac zaslani/am,a,ajac chron/ie,i,iac,ic bron/ie,i,iac,ic pomaga/m,,jac pomoc
        wspiera/m,,jac ratuje ratowac lecze opatruje mija/m, omija/m, podaje wolam krzycze mowie daje""",
    Role.AIM: "cel celem celuj/e,ac mierz/e,y,ac namierzam wycelow/uje,ac wskazuje",
    Role.PRONOUN: "go ja mu jej ich im je niego nia niej nich nim niemu jego",
    Role.CREATURE: """wrog/,a,ow,owi,iem przeciwni/k,ka,kow,kowi,kiem,czke napastni/k,ka,kow,kowi besti/a,e,i
        potw/or,ora,ory,orowi stw/or,ora drani/a zbir/,a,ow,owi bandy/ta,te,ty,tow,cie straznik/,a,ow,owi pies
        psa psu kon konia koniowi wierzchowca wilk/,a,i,ow ork/,a,ow goblin/,a,y,ow zolnierz/,a,y
        najblizsz/ego,a,ej pierwszego drugiego kazdego kogos kogokolwiek ktos tego tamtego czlowieka
        mezczyzn/e,y kobiet/e,y faceta goscia typa zwierz/e,a maga lucznika przywodc/e,y dowodc/e,y""",
    Role.BODY: """glow/e,y,ie leb lba lbie twarz/,y gardl/o,a,e szyj/e,i kark/,u plec/y,ach brzuch/,u piers/,i
        serc/e,a nog/e,i,ach,ami rek/e,i rece ramie ramienia bok/,u udo kolano oko oczy zebra zebrach
        szczek/e,i nos pysk/,u mord/e,zie lap/e,y skron potylice czaszke krocze tors korpus zeby lopatki
        skrzydlo ogon""",
    Role.THING: """drzwi/,ami lin/e,y,ie sznur/,a powietrze niebo gore sufit/,u scian/e,y mur/,u zamek
        klodk/e,i tarcz/e,y drzew/o,a okn/o,a latarni/e,i lamp/e,y beczk/e,i butelk/i,e jablk/o,a skrzyni/e,i
        brame krate lancuch ziemie palcami oczami focha czas brzegu problem ognisko dzwon wiezy peta kajdany
        wzrok spojrzenie drewno galaz korzenie sakiewke targu wzrokiem spojrzeniem znak sygnal""",
    Role.ALL: "oba obu obie obydwu obydwa obaj oboje wszystki/e,ch",
    Role.ALSO: "tez takze rowniez",
    Role.AFTER: "po po_tym_jak po_tym",
    Role.TURN: "akcji ruchu turze",
    Role.FOLLOW: "wracam siegam posylam rozgladam",
    Role.USE: """uzy/wam,wa,c,je,ciem,ciu,cia,wajac,wania korzysta/m,,jac,nia wykorzyst/uje,ujac,aniem
        test/,u,em,uje rzut/,u,em stosuje pomoca pomocy umiejetnos/c,ci,cia zdolnos/c,ci,cia zalet/a,y,e
        wad/a,y,e atrybut/,u cech/a,y,e prob/a,y rzuca/m,,c uzy/l,la skorzysta/,m,c,l,la""",
    Role.USES: "uzy/wa,je,l,la korzysta skorzysta/,l,la",
    Role.TALK: "opowiada/m, pyta/m, wypytuje rozmawia/m, mowie wspomina/m, podziwia/m, chwale slucha/m,",
    Role.VERSUS: "przeciw przeciwko kontra vs",
    Role.AUTO: """autosukces/,u,em,ie,ik auto_sukces/,u,em automatyczn/y_sukces,ego_sukcesu,ym_sukcesem
        automatyczn/e_powodzenie,ego_powodzenia,e_zaliczenie,e_zdanie,y_zwykly_sukces,ym_sukcesie
        sukces/_automatyczny,u_automatycznego,_z_automatu,_bez_rzutu,_bez_rzucania,_bez_kosci,u_bez_rzutu""",
    Role.MAYBE_AUTO: """auto automat/,u,em automacie automatycznie bez_/rzutu,rzucania,kosci,testu,turlania
        automatyczny""",
    Role.REQUEST: """prosz/e prosi/lbym,labym,my, poprosze prosba wnosze wnioskuje moge mozna moglbym moglabym
        chce chcial/bym,abym licze biore sukces zalicz/yc,enie,ysz zdac uda/,lo da pls plz moze""",
    Role.DETERMINER: """ten ta te tego tej tym tych swoj/,a,e,ego,ej,im,ich,ego swym swa
        moj/,a,e,ego,ej,im,ich jeden jedn/a,o,ym""",
    Role.REFLEXIVE: "sie",
    Role.FILLER: """sie sobie mi tez takze jeszcze juz znow znowu ponownie raz dwa razy teraz tu tutaj tam
        od_razu natychmiast szybko mocno celnie prosto nisko wysoko cicho po_cichu ostroznie najpierw dalej
        wciaz nadal razem o nr numer z_zaskoczenia z_ukrycia od_tylu z_boku z_flanki z_gory z_rozmachu
        z_polobrotu z_bliska z_daleka z_dystansu na_oslep na_odlew z_calej_sily z_calych_sil ile_sil oburacz
        wrecz plazem bez_wahania bez_ostrzezenia bez_namyslu bez_litosci oczywiscie raczej chce staram probuje
        zamierzam bede no jednak mimo_to wszystko rowniez pierwszy pierwsza jako znienacka zaraz naraz
        jednoczesnie rownoczesnie po_kolei troche""",
    Role.IDIOM: """z_calej_sily z_calych_sil ile_sil co_sil na_sile resztka_sil resztkami_sil wole wola oglada
        rzut_oka rzut_okiem przekon/am_sie,ac_sie,uje_sie sie_przekonac_czy z_przekonaniem
        bij/e_brawo,e_sie_z_myslami atak_/paniki,kaszlu,smiechu uderza/m_w_pokore walcz/e_ze_soba lecz
        rzuca/m_okiem,_okiem,m_spojrzenie,m_sie,_sie,m_koscia uderza/m_do,_do na_szczescie
        dobija/m_targu,m_sie,m_do,_targu zabija/m_czas,m_wzrokiem rzuca/m_sie_w trac/e_zmysly,i_zmysly
        od_zmyslow dus/ze_sie,i_sie przebija/m_sie,_sie przebic_sie przygotow/uje,ujemy,ac
        rzuca/m_czar_na,_czar_na,m_zaklecie_na,_zaklecie_na,m_urok_na,_urok_na trafia/m_na,_na odskakuje
        w_prawo""",
}

ORDINALS = ("pierwsz", "drug", "trzec", "czwart", "piat")
